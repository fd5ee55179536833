#pragma once

#include "core/corpus/corpus.h"

namespace gccai::test {

/// The bytes that an action saves in a function of 200.
using PlantedGain = std::function<qint64(const FeatureValues& features, int action)>;

/// A corpus of single functions whose features are drawn from 0 to 99. Their late features are the
/// same, and their other inputs are noise.
Corpus plantedCorpus(int workloads, int functionsInEach, const QStringList& actions,
                     const PlantedGain& gain);

} // namespace gccai::test
