#pragma once

#include "core/passes/timeline.h"

namespace gccai {

/// One pass in two configurations. A side that did not run it keeps the code that it had.
struct AlignedPass {
    const Step* left = nullptr;
    const Step* right = nullptr;
    SharedSnapshot leftCode;
    SharedSnapshot rightCode;

    [[nodiscard]] const Step& step() const { return left != nullptr ? *left : *right; }
    [[nodiscard]] bool differs() const { return leftCode->digest != rightCode->digest; }
    [[nodiscard]] bool isEventful() const {
        return (left != nullptr && left->isEventful()) || (right != nullptr && right->isEventful());
    }
    [[nodiscard]] CodeDiff diff() const { return {leftCode, rightCode, Numbering::Independent}; }
};

/// It points into the journeys that it was made from.
struct AlignedJourneys {
    std::vector<AlignedPass> passes;
    std::optional<int> firstDivergence;

    [[nodiscard]] Outcome<int> find(const QString& pass) const;
};

AlignedJourneys alignJourneys(const Journey& left, const Journey& right);

/// The journey of `right` to set beside one of `left`: the same clone, or else what is left of the
/// function, since two builds may clone it differently.
const Journey& counterpartOf(const Journey& left, const Timeline& right);

/// The first journey of `left` that ends in other assembly than its counterpart, or else the first
/// that ends in assembly at all.
int journeyWorthComparing(const Timeline& left, const Timeline& right);

/// For example "They first differ after tree-pre. The function goes from 96 to 88 bytes (−8)."
QString describeComparison(const Timeline& left, const Timeline& right,
                           const AlignedJourneys& aligned);

} // namespace gccai
