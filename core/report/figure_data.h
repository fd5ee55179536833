// What a `ReportFigure` may hold. Each names a drawing of the window, and owns all that it needs.
#pragma once

#include "core/graph/graph.h"
#include "core/lab/experiment.h"
#include "core/learn/evaluation.h"
#include "core/stats/histogram.h"
#include "core/tune/tuning.h"

namespace gccai {

struct HistogramFigure {
    QString feature;
    std::vector<HistogramBin> bins;
};

struct GraphFigure {
    Graph graph; ///< Laid out.
};

struct ForestFigure {
    Experiment experiment;
};

struct SamplesFigure {
    Experiment experiment;
    QString variant;
};

struct TuningFigure {
    enum class Kind { Progress, SizeAndSpeed, Treemap };
    Kind kind = Kind::Progress;
    Tuning tuning;
};

struct ProjectsFigure {
    Evaluation evaluation;
};

} // namespace gccai
