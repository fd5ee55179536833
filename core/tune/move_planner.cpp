#include "core/tune/move_planner.h"

#include "core/tune/structural_tweaks.h"

namespace gccai {
namespace {

/// Inlining rewrites the callers, and with that undoes their tuning. So it is decided early: after
/// the few knobs that nearly always pay.
constexpr int firstStructuralBuild = 4;
constexpr int lastStructuralBuild = 70;

} // namespace

/// The moves of one build.
class MovePlanner::Build {
public:
    Build(const ProgramMap& map, const Standing& standing)
        : standing(standing), coupling(map, standing.choices, standing.reading) {}

    /// False if another move needs one of its functions.
    bool place(TuneMove move) {
        move.reach.clear();
        for (const Tweak& tweak : move.tweaks) {
            move.reach.merge(coupling.reachOf(tweak));
        }
        if (std::ranges::any_of(move.reach, [this](FunctionId id) { return isTaken(id); })) {
            return false;
        }
        move.watched = move.reach;
        for (const FunctionId id : move.reach) {
            move.watched.merge(coupling.absorbedBy(id));
        }
        taken_.insert(move.reach.begin(), move.reach.end());
        moves.push_back(std::move(move));
        return true;
    }

    [[nodiscard]] bool isTaken(FunctionId function) const { return taken_.contains(function); }

    const Standing& standing;
    Coupling coupling;
    std::vector<TuneMove> moves;

private:
    FunctionSet taken_;
};

MovePlanner::MovePlanner(const SearchSpace& space, const Standing& start)
    : space_(space), opening_(space.opening),
      picker_(space.knobs, space.map.size(), start.costOf(space.tuned), space.seed) {
    Coupling coupling(space.map, start.choices, start.reading);
    structural_ = structuralTweaks(space.map, coupling, space.tuned, space.objective);
}

std::vector<TuneMove> MovePlanner::planBuild(const Standing& standing, int roundsLeft) {
    Build build(space_.map, standing);
    startPruning(standing, roundsLeft);
    placeOpening(build);
    placeDue(build);
    if (builds_ >= firstStructuralBuild && builds_ % 3 != 0) {
        placeStructural(build);
    }
    placeKnobs(build, roundsLeft);
    ++builds_;
    return std::move(build.moves);
}

void MovePlanner::noteChange(const FunctionSet& functions) {
    for (const FunctionId function : functions) {
        picker_.noteChange(function);
        changed_.insert(function);
    }
}

bool MovePlanner::exclude(const Tweak& tweak) {
    excluded_.append(tweak);
    return std::ranges::count(excluded_, tweak.action, &Tweak::action) > 1;
}

bool MovePlanner::isExcluded(const Tweak& tweak) const {
    return excluded_.contains(tweak) ||
           std::ranges::count(excluded_, tweak.action, &Tweak::action) > 1;
}

/// Later rules may have made earlier ones useless, so each is left out once more. That also gives
/// its gain beside all the others.
void MovePlanner::startPruning(const Standing& standing, int roundsLeft) {
    for (const FunctionId function : changed_) {
        Tweaks tweaks = standing.choices.of(function);
        const bool needsOthers = std::ranges::any_of(tweaks, &Tweak::isAboutInlining);
        // One that turns out useless outdates the builds beside its own.
        const auto unmeasured = std::ranges::count(tweaks, std::optional<qint64>(), &Tweak::gain);
        const qsizetype needed =
            tweaks.size() + unmeasured * (space_.width - 1) + (needsOthers ? 6 : 0);
        if (roundsLeft > needed || tweaks.isEmpty() || !pruning_.insert(function).second) {
            continue;
        }
        std::erase_if(due_,
                      [function](const TuneMove& move) { return move.function() == function; });
        std::ranges::stable_sort(tweaks, {}, &Tweak::gain); // The doubtful ones first.
        for (const Tweak& tweak : tweaks) {
            makeDue({.tweaks = {tweak}, .removes = true});
        }
    }
}

void MovePlanner::placeOpening(Build& build) {
    for (const FunctionId function : space_.tuned) {
        Tweaks tweaks = opening_.next(function, build.standing.choices);
        tweaks.removeIf([this](const Tweak& tweak) { return isExcluded(tweak); });
        if (!tweaks.isEmpty()) {
            build.place({.tweaks = tweaks});
        }
    }
}

void MovePlanner::placeDue(Build& build) {
    for (TuneMove& move : std::exchange(due_, {})) {
        move.tweaks.removeIf([&](const Tweak& tweak) {
            return build.standing.choices.has(tweak) != move.removes || isExcluded(tweak);
        });
        if (!move.tweaks.isEmpty() && !build.place(move)) {
            due_.push_back(move);
        }
    }
}

void MovePlanner::placeStructural(Build& build) {
    const auto mustWait = [&](FunctionId id) {
        const bool isBusy = builds_ > lastStructuralBuild && space_.tuned.contains(id) &&
                            build.coupling.hasCode(id) && !picker_.hasTriedMost(id);
        return isBusy || build.isTaken(id) || pruning_.contains(id);
    };
    for (const Tweak& tweak : std::exchange(structural_, {})) {
        if (isExcluded(tweak) || build.standing.choices.has(tweak)) {
            continue;
        }
        const bool isPlaced =
            !mustWait(tweak.function) &&
            (!tweak.isAboutInlining() || wouldChangeInlining(tweak, space_.map, build.coupling)) &&
            std::ranges::none_of(build.coupling.reachOf(tweak), mustWait) &&
            build.place({.tweaks = {tweak}});
        if (!isPlaced) {
            structural_.append(tweak);
        }
    }
}

void MovePlanner::placeKnobs(Build& build, int roundsLeft) {
    for (const FunctionId function : space_.tuned) {
        if (!build.coupling.hasCode(function) || build.isTaken(function) ||
            pruning_.contains(function)) {
            continue;
        }
        // If they pay, there must be builds left to measure each rule alone.
        const qsizetype room =
            (roundsLeft - 1 - build.standing.choices.of(function).size()) / space_.width;
        const Tweaks tweaks =
            picker_.pick(function, build.standing.reading.functions[function].bytes, room,
                         [&](const Tweak& tweak) {
                             return !build.standing.choices.has(tweak) && !isExcluded(tweak) &&
                                    build.coupling.reachOf(tweak).size() == 1;
                         });
        if (!tweaks.isEmpty()) {
            build.place({.tweaks = tweaks});
        }
    }
}

} // namespace gccai
