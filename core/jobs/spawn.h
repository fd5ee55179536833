#pragma once

#include "core/jobs/outcome.h"
#include "core/jobs/process.h"

#include <array>
#include <sys/types.h>

namespace gccai {

/// Starts the program as the leader of a new process group, on these three standard streams.
Outcome<pid_t> spawnProcessGroup(const ProcessSpec& spec, const std::array<int, 3>& streams);

/// Turns this process into the program, as a launcher does. Returns only if that fails.
/// `passedOn` follows the spec's arguments, byte for byte.
Problem replaceThisProcess(const ProcessSpec& spec, const QByteArrayList& passedOn);

} // namespace gccai
