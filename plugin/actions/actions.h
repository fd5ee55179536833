#pragma once

#include "plugin/actions/function_options.h"
#include "plugin/actions/inlining.h"
#include "plugin/actions/loop_rules.h"

namespace gccai::plugin {

/// Not at -O0 or -Og.
bool isOptimised(const cgraph_node* node);

/// Applies the rules other than `disable_pass`, each at its moment. Functions that GCC does not
/// optimise are left alone.
class Actions {
public:
    Actions(RuleBook& book, KnownFunctions& functions, std::vector<policy::Error>& errors)
        : functions_(functions), options_(book, errors), inlining_(book, functions), loops_(book) {}

    /// By its dump name.
    void beforePass(std::string_view pass);
    void afterInlining();

private:
    KnownFunctions& functions_;
    FunctionOptions options_;
    InliningRules inlining_;
    LoopRules loops_;
};

} // namespace gccai::plugin
