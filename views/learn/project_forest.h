#pragma once

#include "core/learn/evaluation.h"

namespace gccai {

class Chart;

/// A row for each project, with a mark for each way of building it; then a row for each way, with
/// its mean and its interval over the projects.
void drawProjectForest(Chart& chart, const Evaluation& evaluation);

} // namespace gccai
