#pragma once

#include "plugin/actions/function_options.h"
#include "plugin/actions/inlining.h"
#include "plugin/actions/loop_rules.h"
#include "plugin/actions/model_rules.h"

namespace gccai::plugin {

/// Not at -O0 or -Og.
bool isOptimised(const cgraph_node* node);

/// Applies the rules other than `disable_pass`, each at its moment. Functions that GCC does not
/// optimise are left alone.
class Actions {
public:
    Actions(RuleBook& book, KnownFunctions& functions, const Options& given,
            std::vector<policy::Error>& errors)
        : functions_(functions), options_(book, errors), inlining_(book, functions), loops_(book),
          models_(book, options_, given, errors) {}

    /// By its dump name.
    void beforePass(std::string_view pass);
    void afterInlining();

    [[nodiscard]] bool hasModels() const { return !models_.isEmpty(); }

    /// Once its callees' statements are in it.
    void askModels(function* fun);

private:
    KnownFunctions& functions_;
    FunctionOptions options_;
    InliningRules inlining_;
    LoopRules loops_;
    ModelRules models_;
};

} // namespace gccai::plugin
