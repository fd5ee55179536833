#pragma once

#include "core/tune/program_map.h"

namespace gccai {

/// One decision about one function: a rule of the policy that is being made.
struct Tweak {
    FunctionId function = 0;
    QString action; ///< As in a rule, such as "option=-Oz".

    std::optional<FunctionId> caller; ///< For inlining: only the calls from there,
    int call = 0;                     ///< and only this one of them.
    int loop = 0;

    /// What it saved when it was last measured alone. Not part of what it is.
    std::optional<qint64> gain;
    qint64 gainOfSet = 0; ///< Until then: what it saved with those that were tried beside it.

    [[nodiscard]] bool isAboutInlining() const { return action.startsWith("inline="); }

    /// Whether both decide the same thing, as -Os and -Oz do.
    [[nodiscard]] bool rivals(const Tweak& other) const;

    bool operator==(const Tweak& other) const { return action == other.action && rivals(other); }
};

using Tweaks = QList<Tweak>;

/// A set of tweaks with no rivals among them. Cheap to copy.
class Choices {
public:
    /// It replaces its rival, or itself.
    void add(const Tweak& tweak);
    void remove(const Tweak& tweak);

    /// Removes it, or its action from all functions. Returns the functions that lost something.
    QList<FunctionId> exclude(const Tweak& tweak, bool isEverywhere);

    /// Removes it if it is here, and adds it if not.
    void toggle(const Tweak& tweak);

    [[nodiscard]] bool has(const Tweak& tweak) const { return of(tweak.function).contains(tweak); }

    /// In the order of their rules: the narrowest first, because the first to match wins.
    [[nodiscard]] Tweaks of(FunctionId function) const { return byFunction_.value(function); }
    [[nodiscard]] Tweaks all() const;

    void copyFunction(FunctionId function, const Choices& from);

    /// What to toggle, in order, to make `other` of these.
    [[nodiscard]] Tweaks stepsTo(const Choices& other) const;

private:
    QMap<FunctionId, Tweaks> byFunction_;
};

} // namespace gccai
