#pragma once

#include "core/jobs/job_context.h"

namespace gccai {

struct ExportRequest {
    QString run; ///< The folder or file of a run, or of a bootstrap's chain.
    QString out; ///< It ends in .html or .pdf.

    [[nodiscard]] QString commandLine() const;
};

/// Has another copy of the workbench write the report. Widgets draw only on the window's thread
/// and in its theme, so a process of its own keeps the window live, and its reports all alike.
Outcome<> runExport(const ExportRequest& request, JobContext& job);

} // namespace gccai
