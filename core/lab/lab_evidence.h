// What stands behind an experiment's verdicts, the same for the window and for reports.
#pragma once

#include "core/lab/experiment.h"

namespace gccai {

/// The margin, the intervals and what the run could have seen; empty before there are verdicts.
QString describeForestPlot(const Experiment& experiment);

/// The plugin's neutrality, notes, faults and checks, a paragraph each.
QStringList remarksOn(const Experiment& experiment);

QStringList changedFunctionHeadings();
QStringList changedFunctionRow(const FunctionChange& change);

} // namespace gccai
