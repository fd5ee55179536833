#pragma once

#include "plugin/actions/rule_book.h"
#include "plugin/known_functions.h"

namespace gccai::plugin {

/// A program may count on an `always_inline` or `extern inline` function being inlined: it may have
/// no other definition.
bool isGccsToDecide(const cgraph_node* callee);

/// `inline=` rules. They move only GCC's limits: whether a call can be inlined stays its decision.
class InliningRules {
public:
    InliningRules(RuleBook& book, KnownFunctions& functions);

    /// Once every function's features are known, and before any is inlined.
    void decideOn(cgraph_node* node);

    /// Before each pass. GCC rebuilds a function's call edges often, and forgets what they were
    /// told.
    void enforce(std::string_view pass);

private:
    void decideOnCallee(cgraph_node* callee);
    void decideOnCalls(cgraph_node* caller);
    [[nodiscard]] std::optional<bool> choiceFor(const cgraph_edge* call) const;
    void forbidCalls(cgraph_node* caller) const;
    void urgeCalls(cgraph_node* caller);

    RuleBook& book_;
    KnownFunctions& functions_;
    std::vector<std::size_t> calleeRules_;
    std::vector<std::size_t> siteRules_;

    /// Whether to inline, by the call's place in the source. So a choice goes with the call when
    /// its caller is cloned or inlined.
    std::map<location_t, bool> choices_;
    std::vector<tree> urgedCallees_; ///< For the early inliner's present run only.
};

} // namespace gccai::plugin
