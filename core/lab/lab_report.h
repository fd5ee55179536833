#pragma once

// An experiment in words and tables, the same for the window and the command line.

#include "core/lab/experiment.h"

namespace gccai {

/// For example "-12.3% [-13.0, -11.8]"; empty if there is no number.
QString describeDelta(const Estimate& estimate);

/// For example "within noise", or "improves, but failed the differential check".
QString describeVerdict(const Experiment& experiment, const Estimate& estimate);

/// How small an effect the run could have seen; empty if it took no samples.
QString describeSensitivity(const Experiment& experiment);

QString describeDecision(const Experiment& experiment);

/// The candidates' estimates, and then that of the control's copy.
std::vector<Estimate> estimatesOf(const Experiment& experiment);

/// A heading, then a row for each variant: what it cost to build, and to run.
QList<QStringList> costTable(const Experiment& experiment);

/// What differs in how two runs were set up, a sentence each.
QStringList differencesInSetUp(const Experiment& one, const Experiment& other);

QByteArray verdictsAsCsv(const Experiment& experiment);
QByteArray samplesAsCsv(const Experiment& experiment);
Json experimentAsJson(const Experiment& experiment);

} // namespace gccai
