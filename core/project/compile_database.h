#pragma once

#include "core/jobs/outcome.h"
#include "core/project/unit.h"

namespace gccai {

inline constexpr int unitLimit = 100'000;

/// The C and C++ compiles of a `compile_commands.json`, without labels or a root.
/// An entry that cannot be used becomes a note.
Outcome<Project> readCompileDatabase(const QString& path);

} // namespace gccai
