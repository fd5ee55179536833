#pragma once

#include "core/tune/knob_picker.h"
#include "core/tune/move.h"
#include "core/tune/opening.h"

namespace gccai {

struct SearchSpace {
    const ProgramMap& map;
    Objective objective = Objective::Size;
    std::vector<Knob> knobs;
    FunctionSet tuned;
    qint64 leastGain = 1; ///< A smaller one is noise, or not worth a rule.
    quint32 seed = 1;
    int width = 1; ///< Builds that are planned together, before any of them is judged.
    Opening opening;
};

/// Fills each build with moves: first the opening, then those that are due, then inlining and
/// loops, then knobs.
/// Until pruning starts, what it plans does not depend on the budget, so a longer search repeats a
/// shorter one that has the same opening.
class MovePlanner {
public:
    MovePlanner(const SearchSpace& space, const Standing& start);

    /// `roundsLeft` includes this one. Each function stops in time to have its rules pruned.
    std::vector<TuneMove> planBuild(const Standing& standing, int roundsLeft);

    /// It goes into the next build that has room for it.
    void makeDue(TuneMove move) { due_.push_back(std::move(move)); }
    void noteChange(const FunctionSet& functions);

    /// True if that action has now failed twice, and is no longer tried anywhere.
    bool exclude(const Tweak& tweak);

    KnobPicker& picker() { return picker_; }

private:
    class Build;

    void startPruning(const Standing& standing, int roundsLeft);
    void placeOpening(Build& build);
    void placeDue(Build& build);
    void placeStructural(Build& build);
    void placeKnobs(Build& build, int roundsLeft);
    [[nodiscard]] bool isExcluded(const Tweak& tweak) const;

    const SearchSpace& space_;
    Opening opening_;
    KnobPicker picker_;
    std::vector<TuneMove> due_;
    Tweaks structural_;
    FunctionSet pruning_;
    FunctionSet changed_;
    Tweaks excluded_;
    int builds_ = 0;
};

} // namespace gccai
