#pragma once

// A search in words and tables, the same for the window and the command line.

#include "core/tune/tuning.h"

namespace gccai {

/// In percent; below zero is better.
double changeOf(qint64 cost, qint64 baseline);

/// For example "-8.25%".
QString describeChange(qint64 cost, qint64 baseline);

/// What is searched on: ".text bytes" or "instructions".
QString costName(const TuneRequest& request);

QString describeBestChange(const Tuning& tuning);

/// Those that cost less under the best so far, the greatest gain first.
QList<FunctionId> functionsByGain(const Tuning& tuning);

/// Of one function under the best so far: "-8.25%", or that it lost or gained code of its own.
QString describeFunctionChange(const Tuning& tuning, FunctionId function);

/// Its cost before and after, as a sentence.
QString describeFunction(const Tuning& tuning, FunctionId function);

/// The key to the map of functions.
QString describeTreemap(const Tuning& tuning);

/// The best so far against the baseline, as a sentence.
QString describeResult(const Tuning& tuning);

/// The decision, or that there is none.
QString describeOutcome(const Tuning& tuning);
QString describeExclusion(const TuneExclusion& exclusion);

/// Empty if there are none.
QString describeStaleRules(const std::vector<StaleRule>& stale);

/// All else that a reader should know, a paragraph each: notes, exclusions, checks and costs.
QStringList remarksOn(const Tuning& tuning);

/// For a list of runs.
QString summariseTuning(const Tuning& tuning);

/// A heading, then a row each for the baseline, the references and the best so far.
QList<QStringList> totalsTable(const Tuning& tuning);

Json tuningAsJson(const Tuning& tuning);

} // namespace gccai
