#pragma once

#include "core/ir/function_columns.h"
#include "core/jobs/outcome.h"
#include "plugin/policy/pass_catalog.h"

namespace gccai {

using PassCatalog = std::vector<policy::PassInfo>;

/// A policy as the plugin would understand it, worked out by the plugin's own code.
struct CheckedPolicy {
    struct Rule {
        policy::Rule rule;
        QStringList passes;  ///< By dump name.
        bool canFire = true; ///< False for a condition on passes that have no function's features.
    };

    std::vector<Rule> rules;
    std::vector<policy::Error> errors;

    /// Fails with each error as "FILE:LINE: message".
    [[nodiscard]] Outcome<> verdict(const QString& file) const;
};

/// With an empty catalogue, pass names go unchecked.
CheckedPolicy checkPolicy(const QString& text, const PassCatalog& passes, bool allowUnsafePasses);

/// With its models anchored.
Outcome<QString> readPolicyFile(const QString& path);

/// Names each model by its absolute path, so that the text means the same in any other file.
QString withModelsAnchored(const QString& text, const QString& policyFile);

/// As a condition writes it.
QString quotedName(QString name);

/// One line of a policy: for the function with that symbol, or everywhere if it is empty.
QString ruleDisabling(const QString& pass, const QString& symbol = {});

/// The policy that disables `pass` everywhere, written with dump names.
Outcome<QString> policyDisabling(const QString& pass, const PassCatalog& passes,
                                 bool allowUnsafePasses);

/// For each rule, the functions that its conditions hold for.
std::vector<FunctionRows> functionsMatching(const CheckedPolicy& checked,
                                            const FunctionRows& functions);

} // namespace gccai
