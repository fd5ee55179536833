#pragma once

#include "core/lab/experiment.h"

namespace gccai {

class Chart;

/// Draws the variant's raw samples over time, each joined to the control's of the same cycle.
void drawPairedSamples(Chart& chart, const Experiment& experiment, const QString& variant);

} // namespace gccai
