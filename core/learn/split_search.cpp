#include "core/learn/split_search.h"

namespace gccai {

SplitSearch::SplitSearch(const Observations& observations) : observations_(observations) {
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        const std::size_t count =
            observations.featureName(feature).isEmpty() ? 0 : observations.all.size();
        for (std::size_t observation = 0; observation < count; ++observation) {
            ascending_[feature].emplace_back(observations.all[observation].features[feature],
                                             observation);
        }
        std::ranges::sort(ascending_[feature]);
    }
}

Split SplitSearch::fit(const std::vector<Label>& labels, int length) const {
    Split split;
    for (int count = 1; count <= length; ++count) {
        if (const std::optional<Bound> bound =
                bestBeside(split, labels, count < length ? Aim::Enrichment : Aim::Accuracy)) {
            split.bounds.push_back(*bound);
        }
    }
    for (std::size_t turns = length > 1 ? split.bounds.size() : 0; turns > 0; --turns) {
        split.bounds.erase(split.bounds.begin());
        if (const std::optional<Bound> bound = bestBeside(split, labels, Aim::Accuracy)) {
            split.bounds.push_back(*bound);
        }
    }
    return split;
}

std::optional<Bound> SplitSearch::bestBeside(const Split& others, std::vector<Label> labels,
                                             Aim aim) const {
    double weight = 0;
    double helped = 0;
    for (std::size_t observation = 0; observation < labels.size(); ++observation) {
        Label& label = labels[observation];
        label.weight *=
            others.bounds.empty() || others.holds(observations_.all[observation]) ? 1 : 0;
        weight += label.weight;
        helped += label.helps ? label.weight : 0;
    }
    // An observation that the bound takes in counts for it if it is helped more than this.
    const double bar = aim == Aim::Accuracy || weight == 0 ? 0.5 : helped / weight;
    const double scoreOfAll = helped - bar * weight;

    // Beside others, a bound must do better than none. Alone, the least bad one is still shown.
    constexpr double rounding = 1e-9;
    double bestScore = others.bounds.empty() ? -weight : scoreOfAll;
    int bestGap = 0;
    std::optional<Bound> best;
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        double scoreBelow = 0;
        std::optional<int> previous;
        for (const auto& [value, observation] : ascending_[feature]) {
            const Label& label = labels[observation];
            if (label.weight == 0) {
                continue;
            }
            const int gap = value - previous.value_or(value);
            const double score = std::max(scoreBelow, scoreOfAll - scoreBelow);
            // Of two that are as good, the one with more room holds on more of what is not seen.
            if (gap > 0 && score > bestScore + (best && gap > bestGap ? -rounding : rounding)) {
                best = Bound{feature, score != scoreBelow, value - gap / 2};
                bestScore = score;
                bestGap = gap;
            }
            scoreBelow += label.weight * ((label.helps ? 1 : 0) - bar);
            previous = value;
        }
    }
    return best;
}

} // namespace gccai
