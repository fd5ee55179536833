#pragma once

// Follows one function through the compiler, and records it after each pass.
//
// GCC tells a plugin when a pass is about to start, and never when one has ended. So each start
// first records what the pass before it left. Two moments have no event at all, and are caught by
// wrapping GCC's own function pointers: the end of parsing, when GENERIC is still whole, and the
// moment when a whole-program pass applies its plan to one function.

#include "plugin/options.h"
#include "plugin/telemetry_file.h"

namespace gccai::plugin {

void startCapture(const char* pluginName, const Options& options, const TelemetryFile& output);

} // namespace gccai::plugin
