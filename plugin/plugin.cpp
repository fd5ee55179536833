#include "plugin/capture/recorder.h"
#include "plugin/gcc_headers.h"
#include "plugin/gcc_passes.h"
#include "plugin/options.h"
#include "plugin/passes.h"

#include <plugin-version.h>

// NOLINTBEGIN(readability-*): GCC looks these two symbols up by name.

[[gnu::visibility("default")]] int plugin_is_GPL_compatible;

[[gnu::visibility("default")]] int plugin_init(plugin_name_args* plugin_info,
                                               plugin_gcc_version* version) {
    using namespace gccai::plugin;

    // GCC's default check also compares configure lines, which relocated compilers rewrite.
    if (strcmp(version->basever, gcc_version.basever) != 0 ||
        strcmp(version->datestamp, gcc_version.datestamp) != 0) {
        error("%<ai_native%> was built for GCC %s, and this is GCC %s; "
              "run %<gcc-ai build-plugin%> for this compiler",
              gcc_version.basever, version->basever);
        return 1;
    }
    std::optional<Options> options = parseOptions(*plugin_info);
    if (!options) {
        return 1;
    }
    options->gccVersion = version->basever;
    omitFromRecordedSwitches(*plugin_info);
    std::optional<TelemetryFile> output;
    if (!options->output.empty()) {
        output.emplace(options->output);
    }
    Gatekeeper* gatekeeper = nullptr;
    if (!options->policy.empty() || options->exportGates || options->exportPasses) {
        gatekeeper = Gatekeeper::create(*options, output).release();
        if (gatekeeper == nullptr) {
            return 1;
        }
        gatekeeper->attach(plugin_info->base_name);
    }
    registerPasses(plugin_info->base_name, *options, output, gatekeeper);
    if (!options->capture.empty() && !isLinkTime()) {
        startCapture(plugin_info->base_name, *options, *output);
    }
    return 0;
}

// NOLINTEND(readability-*)
