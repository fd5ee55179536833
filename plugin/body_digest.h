#pragma once

#include "plugin/gcc_headers.h"

namespace gccai::plugin {

/// A digest of a function in SSA form: its operations, constants, branches and the globals that it
/// names. Comments, layout, names of locals, `-g` and the place of the source leave it as it is.
std::uint32_t digestOfBody(function* fun);

} // namespace gccai::plugin
