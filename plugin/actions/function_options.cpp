#include "plugin/actions/function_options.h"

#include "plugin/actions/option_set.h"
#include "plugin/policy/option_list.h"

namespace gccai::plugin {

FunctionOptions::FunctionOptions(RuleBook& book, std::vector<policy::Error>& errors) : book_(book) {
    for (const std::size_t place : book.select(
             [](const policy::Rule& rule) { return rule.action == policy::Action::Option; })) {
        const policy::Rule& rule = book.rules()[place];
        decoded_[place] = decodeOption(rule.option.c_str());
        if (std::string fault = faultOfOption(rule.option); !fault.empty()) {
            errors.push_back({rule.line, rule.argumentColumn, std::move(fault)});
        }
        (policy::steersInlining(rule.option) ? early_ : late_).push_back(place);
    }
}

void FunctionOptions::apply(cgraph_node* node, const policy::FunctionFacts* facts, Moment moment) {
    std::vector<cl_decoded_option> firing;
    for (const std::size_t rule : rulesAt(moment)) {
        if (book_.holds(rule, facts)) {
            firing.push_back(decoded_[rule]);
            book_.noteApplied(book_.rules()[rule], node);
        }
    }
    if (!firing.empty()) {
        setOptionsOf(node->decl, std::move(firing));
    }
}

bool FunctionOptions::isSettledBefore(int line, const cl_decoded_option& option,
                                      const policy::FunctionFacts* facts) const {
    return std::ranges::any_of(late_, [&](std::size_t place) {
        const policy::Rule& rule = book_.rules()[place];
        return rule.line < line && decoded_.at(place).opt_index == option.opt_index &&
               (facts != nullptr ? policy::matches(rule, *facts) : rule.conditions.empty());
    });
}

} // namespace gccai::plugin
