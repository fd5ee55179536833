#pragma once

#include "core/jobs/descriptor.h"

#include <QtGlobal>

#include <optional>

namespace gccai {

enum class CountedEvent { Instructions, Cycles, BranchMisses, CacheMisses, PageFaults };

/// Has the kernel count the event in the programs that this thread starts from now on, and in their
/// children. The descriptor is not open if this machine has no such counter.
Descriptor openChildCounter(CountedEvent event);

/// Nothing unless it counted all the time.
std::optional<qint64> readChildCounter(const Descriptor& counter);

} // namespace gccai
