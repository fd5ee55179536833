#pragma once

// Choices as a policy, and back.

#include "core/lab/lab_request.h"
#include "core/policy/policy_check.h"
#include "core/tune/choices.h"

namespace gccai {

/// A rule whose function no longer has the body that it was tuned for.
struct StaleRule {
    int line = 0;
    QString rule;
    QString function;
    bool isGone = false; ///< There is no such function any more.
};

/// A policy from an earlier search, held against the program as it is now.
struct EarlierPolicy {
    Choices fresh;
    std::vector<StaleRule> stale;
    QString ownRules; ///< The lines that a search would not have written, comments too.

    [[nodiscard]] bool hasTunedRules() const { return !stale.empty() || !fresh.all().isEmpty(); }
};

Outcome<EarlierPolicy> readEarlierPolicy(const QString& text, const QString& name,
                                         const ProgramMap& map);

/// The comments that a finished policy starts with.
QString policyHeading(const QString& result, const QString& gccAndFlags);

/// For example "12 bytes", or "1,200 instructions".
QString describeCost(qint64 cost, Objective objective);

class PolicyWriter {
public:
    /// `ownRules` come first in every policy, and so win.
    PolicyWriter(const ProgramMap& map, Objective objective, QString ownRules)
        : map_(map), objective_(objective), ownRules_(std::move(ownRules)) {}

    [[nodiscard]] QString nameOf(FunctionId function) const {
        return map_[function].outline.signature.simplified();
    }

    /// The action, and the call or loop that it is for.
    [[nodiscard]] QString describe(const Tweak& tweak) const;

    /// For a build: only the rules, and their parts by unit.
    [[nodiscard]] VariantSpec specOf(const Choices& choices) const;

    /// For people: each function under its name, and each rule with its gain.
    [[nodiscard]] QString commented(const Choices& choices) const;

private:
    [[nodiscard]] QString siteOf(const Tweak& tweak) const;
    [[nodiscard]] QString linesOf(const Tweak& tweak, const QString& comment = {}) const;

    const ProgramMap& map_;
    Objective objective_;
    QString ownRules_;
};

} // namespace gccai
