#include "core/learn/observations.h"

#include "core/stats/paired.h"
#include "plugin/schema/unit_totals.h"

#include <QHash>
#include <QSet>

namespace gccai {
namespace {

constexpr std::size_t statementCount = feature("gimple_statements");

/// Each with what identifies it, and with its share not yet divided by the whole.
std::vector<std::pair<QString, Observation>> partsOf(const CorpusWorkload& workload) {
    std::vector<std::pair<QString, Observation>> parts;
    if (workload.design.isPerFunction) {
        for (const CorpusFunction& function : workload.functions) {
            if (function.cost > 0) {
                parts.push_back({function.identity(),
                                 {&workload, &function, function.record.features,
                                  static_cast<double>(function.cost)}});
            }
        }
        return parts;
    }
    QHash<QString, QStringList> identities;
    QHash<QString, const CorpusFunction*> firsts;
    for (const CorpusFunction& function : workload.functions) {
        identities[function.record.unit].append(function.identity());
        firsts.insert(function.record.unit, firsts.value(function.record.unit, &function));
    }
    for (const CorpusUnit& unit : workload.units()) {
        identities[unit.path].sort();
        parts.push_back({identities[unit.path].join(' '),
                         {&workload, firsts[unit.path], unit.totals,
                          std::max(1.0, static_cast<double>(unit.totals[statementCount]))}});
    }
    return parts;
}

} // namespace

std::vector<std::optional<double>> Observations::gainsOf(qsizetype action) const {
    std::vector<std::optional<double>> gains;
    const CorpusWorkload* workload = nullptr;
    const Estimate* outcome = nullptr;
    for (const Observation& observation : all) {
        if (std::exchange(workload, observation.workload) != observation.workload) {
            outcome = workload->outcomeOf(actions[action]);
        }
        if (outcome == nullptr) {
            gains.emplace_back();
        } else if (areUnits) { // What the Lab could not tell from noise is no gain.
            const bool isReal =
                outcome->verdict == Verdict::Improves || outcome->verdict == Verdict::Regresses;
            gains.emplace_back(isReal ? -outcome->median : 0);
        } else {
            gains.emplace_back(100 * static_cast<double>(observation.function->gains[action]) /
                               static_cast<double>(observation.function->cost));
        }
    }
    return gains;
}

QString Observations::featureName(std::size_t feature) const {
    const QString key = QString::fromUtf8(featureTable[feature].key);
    if (!areUnits) {
        return key;
    }
    return hasTotal(feature) ? QString::fromUtf8(totalPrefix) + key : QString();
}

Observations observationsOf(const Corpus& corpus, int folds, quint32 seed) {
    Observations observations{.areUnits = !corpus.design.isPerFunction,
                              .actions = corpus.design.actions};
    QSet<QString> seen;
    for (const std::size_t place : shuffledOrder(corpus.workloads.size(), seed)) {
        std::vector<std::pair<QString, Observation>> parts = partsOf(corpus.workloads[place]);
        double whole = 0;
        for (const auto& [identity, observation] : parts) {
            whole += observation.share;
        }
        const std::size_t before = observations.all.size();
        for (auto& [identity, observation] : parts) {
            if (!seen.contains(identity)) {
                seen.insert(identity);
                observation.share /= whole;
                observation.fold = observations.workloads % folds;
                observations.all.push_back(observation);
            }
        }
        observations.workloads += observations.all.size() > before ? 1 : 0;
    }
    observations.folds = std::min(folds, observations.workloads);
    return observations;
}

} // namespace gccai
