#pragma once

#include "plugin/gcc_headers.h"

namespace gccai::plugin {

/// The result points into `option`.
cl_decoded_option decodeOption(const char* option);

/// Why this GCC cannot give one function that option; empty if it can.
std::string faultOfOption(const std::string& option);

/// GCC keeps a set of options with each function, as for the `optimize` attribute. Of two for one
/// decision the first wins, and a flag wins over any level.
void setOptionsOf(tree function, std::vector<cl_decoded_option> options);

} // namespace gccai::plugin
