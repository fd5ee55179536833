#include "plugin/actions/option_set.h"

#include "plugin/policy/option_list.h"

namespace gccai::plugin {
namespace {

bool isLevel(const cl_decoded_option& option) {
    return cl_options[option.opt_index].opt_text[1] == 'O';
}

/// A function's options, and which of them the user gave.
struct OptionSet {
    gcc_options values = global_options;
    gcc_options given = global_options_set;

    /// The level sets only what a rule could set one by one, and nothing that the user gave.
    /// Otherwise it would switch -fstrict-aliasing on, or -ffast-math off.
    void setLevel(cl_decoded_option level) {
        auto atLevel = std::make_unique<OptionSet>(*this);
        std::array<cl_decoded_option, 2> commandLine{cl_decoded_option{}, level};
        const cl_option_handlers noHandlers{};
        default_options_optimization(&atLevel->values, &atLevel->given, commandLine.data(),
                                     commandLine.size(), UNKNOWN_LOCATION, CL_COMMON, &noHandlers,
                                     global_dc);
        values.x_optimize = atLevel->values.x_optimize;
        values.x_optimize_size = atLevel->values.x_optimize_size;
        for (const std::string_view flag : policy::allowedFlags()) {
            const std::size_t index = find_opt(std::string(flag.substr(1)).c_str(), CL_COMMON);
            const int* wasGiven = index < cl_options_count ? variableOf(index, given) : nullptr;
            if (wasGiven != nullptr && *wasGiven == 0) {
                *variableOf(index, values) = *variableOf(index, atLevel->values);
            }
        }
    }

    /// Each allowed flag is an int, or an enumeration of that size.
    static int* variableOf(std::size_t index, gcc_options& options) {
        return static_cast<int*>(option_flag_var(static_cast<int>(index), &options));
    }
};

} // namespace

cl_decoded_option decodeOption(const char* option) {
    std::array<const char*, 2> words{"", option};
    cl_decoded_option* decoded = nullptr;
    unsigned count = 0;
    decode_cmdline_options_to_array(words.size(), words.data(), CL_COMMON | CL_PARAMS, &decoded,
                                    &count);
    const cl_decoded_option result = decoded[count - 1];
    free(decoded);
    return result;
}

std::string faultOfOption(const std::string& option) {
    const cl_decoded_option decoded = decodeOption(option.c_str());
    if (decoded.opt_index >= cl_options_count) {
        return "this GCC has no option " + option +
               "; gcc --help=optimizers --help=params lists them";
    }
    if (decoded.errors != 0) {
        return "the value in " + option +
               " is not one that GCC takes; gcc -Q --help=optimizers --help=params gives the "
               "choices";
    }
    if (!isLevel(decoded) && (cl_options[decoded.opt_index].flags & CL_OPTIMIZATION) == 0) {
        return "GCC has " + option + " only for a whole file; give it on the command line";
    }
    return {};
}

void setOptionsOf(tree function, std::vector<cl_decoded_option> options) {
    const auto set = std::make_unique<OptionSet>();
    cl_optimization_restore(&set->values, &set->given, opts_for_fn(function));
    std::ranges::reverse(options); // What wins is applied last.
    std::stable_partition(options.begin(), options.end(), isLevel);
    for (const cl_decoded_option& option : options) {
        if (isLevel(option)) {
            set->setLevel(option);
        } else {
            set_option(&set->values, &set->given, static_cast<int>(option.opt_index), option.value,
                       option.arg, DK_UNSPECIFIED, UNKNOWN_LOCATION, global_dc);
        }
    }
    DECL_FUNCTION_SPECIFIC_OPTIMIZATION(function) =
        build_optimization_node(&set->values, &set->given);
}

} // namespace gccai::plugin
