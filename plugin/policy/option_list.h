#pragma once

// The options of GCC's that a policy may give one function. Each only chooses among ways to compile
// the same program: none changes its meaning, its ABI or its hardening.

#include <span>
#include <string>
#include <string_view>

namespace gccai::policy {

std::span<const std::string_view> allowedLevels();

/// Each may also be written with `-fno-`. One that ends in `=` takes a value instead.
std::span<const std::string_view> allowedFlags();

/// Only as they are written.
std::span<const std::string_view> allowedOneWayFlags();

/// Why a policy may not use the option, with a suggestion; empty if it may. Only GCC can tell
/// whether it has that parameter, and whether the value is in range.
std::string objectionToOption(std::string_view option);

/// Whether it steers the inliner, and so must be in force before that runs.
bool steersInlining(std::string_view option);

} // namespace gccai::policy
