#include "plugin/gcc_headers.h"
#include "plugin/options.h"
#include "plugin/passes.h"

#include <plugin-version.h>

// NOLINTBEGIN(readability-identifier-naming): GCC looks these two symbols up by name.

[[gnu::visibility("default")]] int plugin_is_GPL_compatible;

[[gnu::visibility("default")]] int plugin_init(plugin_name_args* plugin,
                                               plugin_gcc_version* running) {
    using namespace gccai::plugin;

    // GCC's default check also compares configure lines, which relocated compilers rewrite.
    if (strcmp(running->basever, gcc_version.basever) != 0 ||
        strcmp(running->datestamp, gcc_version.datestamp) != 0) {
        error("%<ai_native%> was built for GCC %s, and this is GCC %s; "
              "run %<gcc-ai build-plugin%> for this compiler",
              gcc_version.basever, running->basever);
        return 1;
    }
    const std::optional<Options> options = parseOptions(*plugin);
    if (!options) {
        return 1;
    }
    omitFromRecordedSwitches(*plugin);
    registerPasses(plugin->base_name, *options);
    return 0;
}

// NOLINTEND(readability-identifier-naming)
