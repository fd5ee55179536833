#pragma once

#include "core/tune/move_planner.h"

namespace gccai {

struct JudgedMove {
    TuneMove move;
    qint64 gain = 0;
    bool isKept = false;
};

/// Keeps the moves that pay, function by function. Between two confirming builds its standing is
/// put together from several builds, and so is only a forecast.
class Climber {
public:
    Climber(const SearchSpace& space, const Standing& start);

    [[nodiscard]] const Standing& standing() const { return standing_; }
    [[nodiscard]] bool isConfirmed() const { return touched_.empty(); }

    std::vector<TuneMove> planBuild(int roundsLeft) {
        return planner_.planBuild(standing_, roundsLeft);
    }

    /// The moves were planned from `before`, and built together. Returns those that changed code.
    std::vector<JudgedMove> judge(const std::vector<TuneMove>& moves, const Standing& before,
                                  const Reading& after);

    /// Takes in a build of the standing's choices. Each connected part of what has changed since
    /// `confirmed`, and is now worse than there, goes back to that.
    void settle(const Reading& rebuilt, const Standing& confirmed);

    void returnTo(const Standing& confirmed);

    void drop(const Tweak& tweak);

    /// Never tries it again. True if its action is now given up everywhere.
    bool exclude(const Tweak& tweak);

private:
    void keep(const TuneMove& move, qint64 gain, const Reading& after);
    void reject(const TuneMove& move, qint64 gain);

    /// The tweaks are known to gain that much together: finds those among them that do.
    void apportion(const Tweaks& tweaks, qint64 gain);

    const SearchSpace& space_;
    MovePlanner planner_;
    Standing standing_;
    std::vector<FunctionSet> touched_; ///< The reach of each move since the last confirmation.
};

} // namespace gccai
