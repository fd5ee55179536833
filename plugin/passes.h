#pragma once

#include "plugin/options.h"

namespace gccai::plugin {

/// Opens the output and inserts the passes that `options` ask for into GCC's pipeline.
void registerPasses(const char* pluginName, const Options& options);

} // namespace gccai::plugin
