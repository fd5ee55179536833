#pragma once

#include "core/tune/bench.h"
#include "core/tune/climber.h"
#include "core/tune/fault_isolation.h"

namespace gccai {

/// Spends the budget: tries, confirms, and isolates what breaks. Its best is always a build that
/// was made and tested.
class PolicySearch {
public:
    /// It starts from `start`, and gives no result that is worse than both that and `baseline`.
    PolicySearch(const SearchSpace& space, Bench& bench, Ledger& ledger, const Reading& baseline,
                 const Standing& start);

    /// It leaves `spare` builds of the budget.
    Outcome<> run(int spare);

    [[nodiscard]] const Standing& best() const { return best_; }

private:
    /// False if there was nothing to try.
    Outcome<bool> tryMoves(int buildsLeft);
    Outcome<> confirm();
    [[nodiscard]] bool improves(const Totals& totals) const;
    [[nodiscard]] int buildsForLastConfirmation() const;
    Outcome<> excludeOffender(const FaultCase& faultCase);

    const SearchSpace& space_;
    Bench& bench_;
    Ledger& ledger_;
    qint64 mostCost_;
    qint64 mostLoadedBytes_;
    Climber climber_;
    Standing best_;
    int lastGainAt_ = 0;
};

} // namespace gccai
