#include "plugin/actions/function_options.h"

#include "plugin/policy/option_list.h"

namespace gccai::plugin {
namespace {

/// The result points into `option`.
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

bool isLevel(const policy::Rule& rule) {
    return rule.option.starts_with("-O");
}

std::string faultOf(const policy::Rule& rule, const cl_decoded_option& option) {
    if (option.opt_index >= cl_options_count) {
        return "this GCC has no option " + rule.option +
               "; gcc --help=optimizers --help=params lists them";
    }
    if (option.errors != 0) {
        return "the value in " + rule.option +
               " is not one that GCC takes; gcc -Q --help=optimizers --help=params gives the "
               "choices";
    }
    if (!isLevel(rule) && (cl_options[option.opt_index].flags & CL_OPTIMIZATION) == 0) {
        return "GCC has " + rule.option + " only for a whole file; give it on the command line";
    }
    return {};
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

FunctionOptions::FunctionOptions(RuleBook& book, std::vector<policy::Error>& errors) : book_(book) {
    for (const std::size_t place : book.select(
             [](const policy::Rule& rule) { return rule.action == policy::Action::Option; })) {
        const policy::Rule& rule = book.rules()[place];
        decoded_[place] = decodeOption(rule.option.c_str());
        if (std::string fault = faultOf(rule, decoded_[place]); !fault.empty()) {
            errors.push_back({rule.line, rule.argumentColumn, std::move(fault)});
        }
        (policy::steersInlining(rule.option) ? early_ : late_).push_back(place);
    }
}

void FunctionOptions::apply(cgraph_node* node, const policy::FunctionFacts* facts, Moment moment) {
    std::vector<std::size_t> firing;
    for (const std::size_t rule : rulesAt(moment)) {
        if (book_.holds(rule, facts)) {
            firing.push_back(rule);
            book_.noteApplied(book_.rules()[rule], node);
        }
    }
    if (firing.empty()) {
        return;
    }
    const auto options = std::make_unique<OptionSet>();
    cl_optimization_restore(&options->values, &options->given, opts_for_fn(node->decl));

    // The first rule wins, so it is applied last. A flag wins over any level.
    std::ranges::reverse(firing);
    std::stable_partition(firing.begin(), firing.end(),
                          [this](std::size_t rule) { return isLevel(book_.rules()[rule]); });
    for (const std::size_t rule : firing) {
        const cl_decoded_option& option = decoded_[rule];
        if (isLevel(book_.rules()[rule])) {
            options->setLevel(option);
        } else {
            set_option(&options->values, &options->given, static_cast<int>(option.opt_index),
                       option.value, option.arg, DK_UNSPECIFIED, UNKNOWN_LOCATION, global_dc);
        }
    }
    DECL_FUNCTION_SPECIFIC_OPTIMIZATION(node->decl) =
        build_optimization_node(&options->values, &options->given);
}

} // namespace gccai::plugin
