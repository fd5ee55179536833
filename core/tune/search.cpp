#include "core/tune/search.h"

#include <bit>

namespace gccai {
namespace {

constexpr int firstConfirmation = 6;
constexpr int mostBuildsUnconfirmed = 20;

/// After this many builds without a gain, the search prunes and ends.
constexpr int buildsWithoutHope = 100;
constexpr int buildsToPrune = 24;

constexpr int mostBuildsToIsolate = 8;

} // namespace

PolicySearch::PolicySearch(const SearchSpace& space, Bench& bench, Ledger& ledger,
                           const Reading& baseline, const Standing& start)
    : space_(space), bench_(bench), ledger_(ledger),
      mostCost_(std::max(baseline.totals.cost(), start.reading.totals.cost())),
      mostLoadedBytes_(std::max(baseline.totals.loadedBytes, start.reading.totals.loadedBytes)),
      climber_(space, start), best_(start) {}

Outcome<> PolicySearch::run(int spare) {
    const int lastConfirmations = buildsForLastConfirmation();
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

int PolicySearch::buildsForLastConfirmation() const {
    // If the first drops a part, the second measures the rest.
    const int confirmations = ledger_.buildsLeft() > 10 ? 2 : 1;
    // Without builds to isolate it, one broken test would cost every gain since the last pass.
    const TuneRequest& request = ledger_.request();
    const bool mayFail = !request.testCommand.isEmpty() || !request.benchmarkCommand.isEmpty();
    const int halvings = static_cast<int>(std::bit_width(space_.tuned.size())) + 1;
    return confirmations +
           (mayFail ? std::min({mostBuildsToIsolate, ledger_.buildsLeft() / 4, halvings}) : 0);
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
            const Outcome<> excluded = excludeOffender({best_.choices, trials[lane], fault});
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
        return excludeOffender({best_.choices, choices, reading->fault, Rigour::Test});
    }
    // Unwind tables and constants can grow by more than code shrinks.
    if (space_.objective == Objective::Size && reading->totals.loadedBytes > mostLoadedBytes_) {
        return excludeOffender({best_.choices, choices, "It loads more bytes than the baseline.",
                                Rigour::Measure, mostLoadedBytes_});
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
    return totals.cost() < best_.reading.totals.cost() + space_.leastGain &&
           totals.cost() < mostCost_;
}

Outcome<> PolicySearch::excludeOffender(const FaultCase& faultCase) {
    const Outcome<std::optional<Offender>> offender = isolateFault(faultCase, bench_, ledger_);
    if (!offender) {
        return offender.problem();
    }
    if (!*offender) {
        climber_.returnTo(best_);
        return Done{};
    }
    for (const Tweak& suspect : (*offender)->otherSuspects) {
        climber_.drop(suspect);
    }
    const bool isGivenUp = climber_.exclude((*offender)->tweak);
    if (faultCase.good.has((*offender)->tweak)) { // It was the lack of that rule.
        climber_.returnTo(best_);
    }
    return ledger_.recordExclusion(**offender, isGivenUp);
}

} // namespace gccai
