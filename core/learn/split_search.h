#pragma once

#include "core/learn/observations.h"

namespace gccai {

struct Bound {
    std::size_t feature = 0;
    bool isAtLeast = true; ///< Or below.
    int threshold = 0;

    [[nodiscard]] bool holds(const Observation& observation) const {
        return (observation.features[feature] >= threshold) == isAtLeast;
    }
};

/// A conjunction. With no bounds it was not found, and holds for nothing.
struct Split {
    std::vector<Bound> bounds;

    [[nodiscard]] bool holds(const Observation& observation) const {
        return !bounds.empty() && std::ranges::all_of(bounds, [&observation](const Bound& bound) {
            return bound.holds(observation);
        });
    }
};

/// What a search is told of an observation. With no weight, it is left out.
struct Label {
    double weight = 0;
    bool helps = false;
};

/// Finds the conjunction that best tells where an action helps. The first bounds narrow down to
/// where that is common, the last makes for accuracy, and then each is chosen again beside the
/// rest.
class SplitSearch {
public:
    explicit SplitSearch(const Observations& observations);

    [[nodiscard]] Split fit(const std::vector<Label>& labels, int length) const;

private:
    enum class Aim { Enrichment, Accuracy };

    [[nodiscard]] std::optional<Bound> bestBeside(const Split& others, std::vector<Label> labels,
                                                  Aim aim) const;

    const Observations& observations_;

    /// By feature: each value with its observation, ascending. Empty for one that they do not have.
    std::array<std::vector<std::pair<int, std::size_t>>, featureCount> ascending_;
};

} // namespace gccai
