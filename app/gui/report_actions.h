#pragma once

#include "core/workspace/run.h"

namespace gccai {

class MainWindow;

/// Asks for a run, suggesting the newest of the mode that is showing, and exports its report.
void chooseAndExportReport(MainWindow& window);

/// Asks for a file name, and writes the report as a job.
void exportReportOf(MainWindow& window, const RunInfo& run);

} // namespace gccai
