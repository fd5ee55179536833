#include "core/learn/fixed_list.h"

namespace gccai {
namespace {

constexpr int roundsOfPlacing = 3;

/// One for each observation, in percent of its workload.
using Gains = std::vector<double>;

/// What is gained if each observation keeps only what pays.
double keptOf(const Gains& gains, const Gains& more) {
    return std::transform_reduce(
        gains.begin(), gains.end(), more.begin(), 0.0, std::plus(),
        [](double one, double other) { return std::max(0.0, one + other); });
}

struct ActionSet {
    std::vector<int> actions;
    Gains gains;

    [[nodiscard]] double worth() const { return keptOf(gains, Gains(gains.size())); }
};

} // namespace

std::vector<std::vector<int>> bestFixedList(const Observations& observations, int tries) {
    std::vector<ActionSet> singles;
    for (int action = 0; action < observations.actions.size(); ++action) {
        ActionSet& single = singles.emplace_back(ActionSet{{action}, {}});
        for (const std::optional<double> gain : observations.gainsOf(action)) {
            single.gains.push_back(gain.value_or(0) * observations.all[single.gains.size()].share);
        }
    }
    std::ranges::stable_sort(singles, std::greater(), &ActionSet::worth);

    // Each action in turn leaves its set, and goes where it adds most, if anywhere.
    std::vector<ActionSet> sets(tries, {{}, Gains(observations.all.size())});
    for (int round = 0; round < roundsOfPlacing; ++round) {
        for (const ActionSet& single : singles) {
            ActionSet* best = nullptr;
            double mostAdded = 0;
            for (ActionSet& set : sets) {
                if (std::erase(set.actions, single.actions.front()) > 0) {
                    std::ranges::transform(set.gains, single.gains, set.gains.begin(),
                                           std::minus());
                }
                if (const double added = keptOf(set.gains, single.gains) - set.worth();
                    added > mostAdded) {
                    best = &set;
                    mostAdded = added;
                }
            }
            if (best != nullptr) {
                best->actions.push_back(single.actions.front());
                std::ranges::transform(best->gains, single.gains, best->gains.begin(), std::plus());
            }
        }
    }
    std::ranges::stable_sort(sets, std::greater(), &ActionSet::worth);
    std::vector<std::vector<int>> list;
    std::ranges::transform(sets, std::back_inserter(list), &ActionSet::actions);
    return list;
}

} // namespace gccai
