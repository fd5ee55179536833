#pragma once

#include "plugin/gcc_headers.h"

namespace gccai::plugin {

/// What `-fplugin-arg-ai_native-KEY=VALUE` asked for.
struct Options {
    std::string output; ///< Empty: the plugin is loaded, and records nothing.
    bool exportCfg = false;
    bool exportRanges = false;
    bool exportOutline = false;
    bool exportInputs = false;
    bool exportGates = false;
    bool exportPasses = false;
    std::string policy; ///< A file; empty for none.
    bool allowUnsafePasses = false;
    std::string capture; ///< The function to follow from pass to pass; empty for none.
    bool stopsAfterCapture = false;

    std::string gccVersion; ///< Not asked for: GCC tells it.
};

/// Reports each bad argument as a GCC error, and then returns nothing.
std::optional<Options> parseOptions(const plugin_name_args& plugin);

/// Takes this plugin's switches out of the command line that GCC copies into objects
/// (`DW_AT_producer`, `-frecord-gcc-switches`), so that they are the same with and without it.
void omitFromRecordedSwitches(const plugin_name_args& plugin);

} // namespace gccai::plugin
