#pragma once

// From samples to verdicts, in two stages.
//
// The screen only picks suspects: variants whose median paired delta beats the margin, and whose
// 80% interval excludes zero. Suspects are measured again, and those fresh samples alone decide.
// Their interval leaves out, on each side, the allowed chance of a false win divided by the number
// of candidates. So neither the screen's overconfidence nor the choice of its best-looking variant
// can add to that chance.

#include "core/lab/experiment.h"

namespace gccai {

enum class Effort {
    Glance, ///< Few resamples, for a live chart.
    Full
};

/// It depends on nothing but the experiment's request, builds, samples and faults.
Analysis analyse(const Experiment& experiment, Effort effort);

/// The candidates that the screen sends on to confirmation.
QStringList suspectsOf(const Experiment& experiment);

} // namespace gccai
