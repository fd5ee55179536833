#pragma once

#include "core/graph/graph_layout.h"
#include "core/report/report.h"

namespace gccai {

/// The report of a recorded run of any kind, whole or cut short. `run` is its folder or its file.
/// It runs no compiler, and shows nothing of the project as it is now. Graphs are laid out for a
/// font of this `cell`.
Outcome<Report> reportOnRun(const QString& run, TextCell cell, JobContext& job);

} // namespace gccai
