#pragma once

#include "core/report/export_job.h"

namespace gccai {

/// Writes the report in one step, as HTML or PDF by the suffix. It takes over the application's
/// theme and font, and blocks its thread, so it is for a process with no window: see `runExport`.
Outcome<> writeReport(const ExportRequest& request, JobContext& job);

} // namespace gccai
