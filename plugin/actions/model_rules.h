#pragma once

#include "plugin/actions/function_options.h"
#include "plugin/options.h"
#include "plugin/policy/model.h"

namespace gccai::plugin {

/// `model=` rules. A model chooses options for each function from its late features.
class ModelRules {
public:
    /// Adds an error for each model that is missing, damaged or not the pinned one. One that was
    /// trained on another GCC gets a warning, and is never asked.
    ModelRules(RuleBook& book, const FunctionOptions& options, const Options& given,
               std::vector<policy::Error>& errors);

    [[nodiscard]] bool isEmpty() const { return models_.empty(); }

    /// To the function that is being compiled.
    void apply(cgraph_node* node, const policy::FunctionFacts* facts);

private:
    /// Returns the fault, if there is one.
    std::string load(std::size_t rule, const std::string& path, const std::string& gccVersion);

    RuleBook& book_;
    const FunctionOptions& options_;
    std::map<std::size_t, policy::Model> models_; ///< By rule.
};

} // namespace gccai::plugin
