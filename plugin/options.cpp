#include "plugin/options.h"

namespace gccai::plugin {
namespace {

bool applyArgument(const plugin_argument& argument, Options& options) {
    const std::string_view key = argument.key;
    const std::string_view value = argument.value != nullptr ? argument.value : "";
    if (key == "output" && !value.empty()) {
        options.output = value;
    } else if (key == "cfg" && value == "export") {
        options.exportCfg = true;
    } else if (key == "ranges" && value == "export") {
        options.exportRanges = true;
    } else {
        error("%<ai_native%> does not understand %<%s=%s%>; it takes %<output=FILE%>, "
              "%<cfg=export%> and %<ranges=export%>",
              argument.key, std::string(value).c_str());
        return false;
    }
    return true;
}

} // namespace

std::optional<Options> parseOptions(const plugin_name_args& plugin) {
    Options options;
    bool valid = true;
    for (const plugin_argument& argument : std::span(plugin.argv, plugin.argc)) {
        valid = applyArgument(argument, options) && valid;
    }
    if (valid && options.output.empty() && (options.exportCfg || options.exportRanges)) {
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
