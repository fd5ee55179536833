#pragma once

#include "plugin/gatekeeper.h"

namespace gccai::plugin {

/// Inserts the passes that `options` ask for into GCC's pipeline.
void registerPasses(const char* pluginName, const Options& options,
                    const std::optional<TelemetryFile>& output, Gatekeeper* gatekeeper);

} // namespace gccai::plugin
