#pragma once

#include <QMap>
#include <QStringList>

namespace gccai {

struct BisectResult;
struct DifferentialResult;
struct Evaluation;
struct Experiment;
struct Inspection;
struct RepairRun;
struct Tuning;

namespace pack {

/// A run's outcome as it should come out again, by subject. It holds no times.
using Findings = QMap<QString, QString>;

Findings findingsOf(const Inspection& inspection);
Findings findingsOf(const Experiment& experiment);
Findings findingsOf(const DifferentialResult& result);
Findings findingsOf(const BisectResult& result);
Findings findingsOf(const Tuning& tuning);
Findings findingsOf(const Evaluation& evaluation);
Findings findingsOf(const RepairRun& run);

/// A sentence for each recorded finding that did not come out again.
QStringList differencesBetween(const Findings& recorded, const Findings& repeated);

} // namespace pack
} // namespace gccai
