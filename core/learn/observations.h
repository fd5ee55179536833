#pragma once

#include "core/corpus/corpus.h"

namespace gccai {

/// What one decision is made for: a function or, in a corpus of whole programs, a unit.
struct Observation {
    const CorpusWorkload* workload = nullptr;
    const CorpusFunction* function = nullptr; ///< Of a unit, its first.
    FeatureValues features{};                 ///< Of a unit, its totals.
    double share = 0; ///< Of its workload's cost; for a unit, of its statements.
    int fold = 0;
};

/// A corpus as observations. A workload lies in one fold, and of a function's copies only one is
/// kept, so that no fold knows another's answers. It points into the corpus.
struct Observations {
    std::vector<Observation> all;
    int folds = 0; ///< Fewer than were asked for, if there are fewer workloads.
    int workloads = 0;
    bool areUnits = false;
    QStringList actions;

    /// In percent of the observation's own cost; for a unit, of its workload's. Nothing if the
    /// action failed there.
    [[nodiscard]] std::vector<std::optional<double>> gainsOf(qsizetype action) const;

    /// As a condition spells it; empty if these observations have no such feature.
    [[nodiscard]] QString featureName(std::size_t feature) const;
};

Observations observationsOf(const Corpus& corpus, int folds, quint32 seed);

} // namespace gccai
