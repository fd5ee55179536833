#pragma once

#include "core/stats/histogram.h"

#include <QString>

namespace gccai {

class Chart;

/// A bar for each bin, with its count of functions. Returns the bins that have a place on the
/// axis: the empty ones at the start have none.
std::vector<HistogramBin> drawCountHistogram(Chart& chart, std::vector<HistogramBin> bins,
                                             const QString& feature);

} // namespace gccai
