#pragma once

#include "plugin/actions/rule_book.h"

namespace gccai::plugin {

/// `option=` rules.
class FunctionOptions {
public:
    /// Most options wait until inlining is done: GCC is wary of inlining between functions whose
    /// options differ, and a rule for one function should not change the others.
    enum class Moment { BeforeInlining, AfterInlining };

    /// Adds an error for each option that this GCC lacks, or that it has only for a whole file.
    FunctionOptions(RuleBook& book, std::vector<policy::Error>& errors);

    [[nodiscard]] bool actsAt(Moment moment) const { return !rulesAt(moment).empty(); }
    void apply(cgraph_node* node, const policy::FunctionFacts* facts, Moment moment);

    /// Whether a rule above `line` gives the function that option, or its opposite.
    [[nodiscard]] bool isSettledBefore(int line, const cl_decoded_option& option,
                                       const policy::FunctionFacts* facts) const;

private:
    [[nodiscard]] const std::vector<std::size_t>& rulesAt(Moment moment) const {
        return moment == Moment::BeforeInlining ? early_ : late_;
    }

    RuleBook& book_;
    std::vector<std::size_t> early_;
    std::vector<std::size_t> late_;
    std::map<std::size_t, cl_decoded_option> decoded_; ///< By rule.
};

} // namespace gccai::plugin
