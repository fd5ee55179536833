#pragma once

#include "plugin/gcc_headers.h"

namespace gccai::plugin {

/// Appends an expression as GCC's dumps write it, but on one line and without what is only GCC's
/// knowledge about the code: alias sets, addresses of declarations, and flags other than volatile.
void appendRtl(std::string& text, const_rtx expression);

} // namespace gccai::plugin
