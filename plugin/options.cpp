#include "plugin/options.h"

namespace gccai::plugin {
namespace {

bool applyArgument(const plugin_argument& argument, Options& options) {
    const std::string key = argument.key;
    const std::string value = argument.value != nullptr ? argument.value : "";
    for (const auto& [name, text] :
         {std::pair("output", &Options::output), std::pair("policy", &Options::policy),
          std::pair("capture", &Options::capture)}) {
        if (key == name && !value.empty()) {
            options.*text = value;
            return true;
        }
    }
    const std::string given = key + '=' + value;
    for (const auto& [spelling, flag] :
         {std::pair("cfg=export", &Options::exportCfg),
          std::pair("ranges=export", &Options::exportRanges),
          std::pair("outline=export", &Options::exportOutline),
          std::pair("inputs=export", &Options::exportInputs),
          std::pair("gates=export", &Options::exportGates),
          std::pair("passes=export", &Options::exportPasses),
          std::pair("after-capture=stop", &Options::stopsAfterCapture),
          std::pair("unsafe-passes=allow", &Options::allowUnsafePasses)}) {
        if (given == spelling) {
            options.*flag = true;
            return true;
        }
    }
    error("%<ai_native%> does not understand %<%s=%s%>; it takes %<output=FILE%>, %<policy=FILE%>, "
          "%<capture=FUNCTION%>, %<after-capture=stop%>, %<unsafe-passes=allow%>, and %<=export%> "
          "after %<cfg%>, %<ranges%>, %<outline%>, %<inputs%>, %<gates%> or %<passes%>",
          key.c_str(), value.c_str());
    return false;
}

} // namespace

std::optional<Options> parseOptions(const plugin_name_args& plugin) {
    Options options;
    bool valid = true;
    for (const plugin_argument& argument : std::span(plugin.argv, plugin.argc)) {
        valid = applyArgument(argument, options) && valid;
    }
    const bool exports = options.exportCfg || options.exportRanges || options.exportGates ||
                         options.exportOutline || options.exportInputs || options.exportPasses ||
                         !options.capture.empty();
    if (valid && exports && options.output.empty()) {
        error("%<ai_native%> has nowhere to export to; add %<-fplugin-arg-ai_native-output=FILE%>");
        valid = false;
    }
    return valid ? std::optional(options) : std::nullopt;
}

void omitFromRecordedSwitches(const plugin_name_args& plugin) {
    const std::string argumentPrefix = std::string(plugin.base_name) + '-';
    const auto isOurs = [&](const cl_decoded_option& option) {
        if (option.opt_index == OPT_fplugin_) {
            return std::string_view(option.arg) == plugin.full_name;
        }
        return option.opt_index == OPT_fplugin_arg_ &&
               std::string_view(option.arg).starts_with(argumentPrefix);
    };
    const std::span recorded(save_decoded_options, save_decoded_options_count);
    const auto end = std::remove_if(recorded.begin(), recorded.end(), isOurs);
    save_decoded_options_count = end - recorded.begin();
}

} // namespace gccai::plugin
