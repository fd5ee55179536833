#include "core/tune/search.h"

#include "core/tune/fault_isolation.h"

namespace gccai {
namespace {

constexpr int firstConfirmation = 6;
constexpr int mostBuildsUnconfirmed = 20;

/// After this many builds without a gain, the search prunes and ends.
constexpr int buildsWithoutHope = 100;
constexpr int buildsToPrune = 24;

} // namespace

PolicySearch::PolicySearch(const SearchSpace& space, Bench& bench, Ledger& ledger,
                           const Reading& baseline, const Standing& start)
    : space_(space), bench_(bench), ledger_(ledger), baseline_(baseline.totals),
      climber_(space, start), best_(start) {}

Outcome<> PolicySearch::run(int spare) {
    // If the first of these drops a part, the second measures the rest.
    const int lastConfirmations = ledger_.buildsLeft() > 10 ? 2 : 1;
    int nextConfirmation = ledger_.spent() + firstConfirmation;
    for (bool hasTried = true; hasTried && !ledger_.isWrappingUp();) {
        const int left =
            std::min(ledger_.buildsLeft() - spare - lastConfirmations,
                     lastGainAt_ + buildsWithoutHope + buildsToPrune - ledger_.spent());
        if (left <= 0) {
            break;
        }
        if (ledger_.spent() >= nextConfirmation && !climber_.isConfirmed() &&
            left > buildsToPrune / 2) {
            if (Outcome<> confirmed = confirm(); !confirmed) {
                return confirmed;
            }
            nextConfirmation = ledger_.spent() + std::min(ledger_.spent(), mostBuildsUnconfirmed);
            continue;
        }
        const Outcome<bool> tried = tryMoves(left);
        if (!tried) {
            return tried.problem();
        }
        hasTried = *tried;
    }
    for (int turn = 0; !climber_.isConfirmed() && ledger_.mayConfirm(spare, turn); ++turn) {
        if (Outcome<> confirmed = confirm(); !confirmed) {
            return confirmed;
        }
    }
    return Done{};
}

Outcome<bool> PolicySearch::tryMoves(int buildsLeft) {
    const int width = std::min(ledger_.request().width, buildsLeft);
    const Standing before = climber_.standing();
    std::vector<std::vector<TuneMove>> plans;
    std::vector<Choices> trials;
    for (int lane = 0; lane < width; ++lane) {
        std::vector<TuneMove> moves = climber_.planBuild(buildsLeft - lane);
        if (!moves.empty()) {
            trials.push_back(before.choices);
            std::ranges::for_each(moves,
                                  [&](const TuneMove& move) { move.applyTo(trials.back()); });
            plans.push_back(std::move(moves));
        }
    }
    std::vector<Outcome<Reading>> readings(trials.size(), cancellation());
    ledger_.job().forEachInParallel(trials.size(), width, [&](std::size_t lane) {
        readings[lane] = bench_.read(trials[lane], Rigour::Measure);
    });
    for (std::size_t lane = 0; lane < trials.size(); ++lane) {
        if (!readings[lane]) {
            return readings[lane].problem();
        }
        const Reading& reading = *readings[lane];
        const std::vector<JudgedMove> judged = reading.fault.isEmpty()
                                                   ? climber_.judge(plans[lane], before, reading)
                                                   : std::vector<JudgedMove>();
        ledger_.spend(TuneStep::Purpose::Try, reading, judged);
        if (std::ranges::any_of(
                judged, [](const JudgedMove& move) { return move.isKept && move.gain > 0; })) {
            lastGainAt_ = ledger_.spent();
        }
    }
    for (std::size_t lane = 0; lane < trials.size(); ++lane) {
        if (const QString& fault = readings[lane]->fault; !fault.isEmpty()) {
            const Outcome<> excluded =
                excludeOffender(best_.choices, trials[lane], fault, Rigour::Measure);
            return excluded ? Outcome(true) : excluded.problem();
        }
    }
    return !trials.empty();
}

Outcome<> PolicySearch::confirm() {
    const Choices choices = climber_.standing().choices;
    const Outcome<Reading> reading = bench_.read(choices, Rigour::Test);
    if (!reading) {
        return reading.problem();
    }
    ledger_.spend(TuneStep::Purpose::Confirm, *reading);
    if (!reading->fault.isEmpty()) {
        return excludeOffender(best_.choices, choices, reading->fault, Rigour::Test);
    }
    climber_.settle(*reading, best_);
    if (improves(reading->totals)) {
        best_ = {choices, *reading};
        ledger_.recordBest(best_);
    } else if (climber_.isConfirmed()) { // No part takes the blame.
        climber_.returnTo(best_);
    }
    return Done{};
}

bool PolicySearch::improves(const Totals& totals) const {
    // Unwind tables and constants can grow by more than code shrinks.
    const bool loadsMore =
        space_.objective == Objective::Size && totals.loadedBytes > baseline_.loadedBytes;
    return !loadsMore && totals.cost() < best_.reading.totals.cost() + space_.leastGain &&
           totals.cost() < baseline_.cost();
}

Outcome<> PolicySearch::excludeOffender(const Choices& good, const Choices& bad,
                                        const QString& fault, Rigour rigour) {
    const Outcome<std::optional<Offender>> offender =
        isolateFault({good, bad, fault, rigour}, bench_, ledger_);
    if (!offender) {
        return offender.problem();
    }
    if (!*offender) {
        climber_.returnTo(best_);
        return Done{};
    }
    const bool isGivenUp = climber_.exclude((*offender)->tweak);
    if (good.has((*offender)->tweak)) { // It was the lack of that rule.
        climber_.returnTo(best_);
    }
    return ledger_.recordExclusion(**offender, isGivenUp);
}

} // namespace gccai
