#pragma once

#include "plugin/gcc_headers.h"
#include "plugin/policy/pass_catalog.h"

namespace gccai::plugin {

/// Every pass of this compiler that has a name, in the order in which they run.
std::vector<policy::PassInfo> listGccPasses();

/// Whether this is lto1. GCC's own `in_lto_p` is not set yet when a plugin starts.
bool isLinkTime();

} // namespace gccai::plugin
