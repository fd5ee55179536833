#include "core/tune/timing_stage.h"

#include "core/stats/paired.h"

namespace gccai {
namespace {

constexpr int mostTimedBuilds = 12;
constexpr int pairsForEachFunction = 15;

/// The median time of `other`, in percent above that of `one`.
Outcome<double> timeAgainst(const BuiltVariant& one, const BuiltVariant& other,
                            VariantExaminer& examiner, quint32 seed) {
    std::vector<double> deltas;
    for (int pair = 0; pair < pairsForEachFunction; ++pair) {
        std::array<double, 2> seconds{};
        for (const std::size_t side : shuffledOrder(2, seed + pair)) {
            const Outcome<VariantExaminer::Run> run =
                examiner.runWorkload(side == 0 ? one : other, false);
            if (!run || !run->finding.isEmpty()) {
                return run ? failure(run->finding) : run.problem();
            }
            seconds.at(side) = std::max(1e-6, inSeconds(run->measurement.process.cpuTime));
        }
        deltas.push_back(100 * (seconds[1] - seconds[0]) / seconds[0]);
    }
    return median(deltas);
}

/// Those that have rules, the costliest first. A callee that is gone comes by its rules' gain.
QList<FunctionId> functionsToTime(const Standing& best) {
    QMap<FunctionId, qint64> gains;
    for (const Tweak& tweak : best.choices.all()) {
        gains[tweak.function] += tweak.gain.value_or(0);
    }
    QList<FunctionId> functions = gains.keys();
    std::ranges::stable_sort(functions, std::greater(), [&](FunctionId function) {
        return best.reading.functions[function].cost + gains[function];
    });
    return functions;
}

} // namespace

int buildsForTiming(const TuneRequest& request) {
    if (request.objective != Objective::Time) {
        return 0;
    }
    return request.builds == 0 ? mostTimedBuilds : std::min(request.builds / 5, mostTimedBuilds);
}

Outcome<Choices> dropWhatSlows(const Standing& best, const PolicyWriter& writer, Bench& bench,
                               Ledger& ledger) {
    const auto build = [&](const Choices& choices) {
        ledger.spend(TuneStep::Purpose::Time, std::nullopt);
        return bench.build(writer.specOf(choices));
    };
    const int allowance = buildsForTiming(ledger.request());
    const QList<FunctionId> functions = functionsToTime(best).mid(0, std::max(0, allowance - 1));
    Choices kept = best.choices;
    if (functions.isEmpty() || ledger.isWrappingUp()) {
        return kept;
    }
    Outcome<BuiltVariant> current = build(kept);
    for (const FunctionId function : functions) {
        if (!current || ledger.isWrappingUp()) {
            break;
        }
        Choices without = kept;
        without.copyFunction(function, {});
        Outcome<BuiltVariant> other = build(without);
        const Outcome<double> change =
            other ? timeAgainst(*current, *other, bench.examiner(), ledger.request().seed)
                  : other.problem();
        if (change.cancelled()) {
            return cancellation();
        }
        if (change && *change < 0) {
            ledger.note(QString("Without the rules for %1 the workload took %2% less time, so they "
                                "were dropped.")
                            .arg(writer.nameOf(function))
                            .arg(-*change, 0, 'f', 1));
            kept = without;
            std::swap(*current, *other);
        }
        if (other) {
            VariantBuilder::discard(*other);
        }
    }
    if (!current) {
        return current.problem();
    }
    VariantBuilder::discard(*current);
    return kept;
}

} // namespace gccai
