#pragma once

#include "plugin/gcc_headers.h"

namespace gccai::plugin {

/// The most SSA values live between any two statements. Memory states, uses by debug
/// statements and uninitialised variables hold no register, and do not count.
int peakLiveNames(function* fun);

} // namespace gccai::plugin
