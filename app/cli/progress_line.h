#pragma once

#include "core/jobs/job_context.h"

namespace gccai {

/// Shows a job on standard error: on a terminal, as one line that is redrawn; elsewhere, its log.
JobListeners progressOnStandardError();

/// Clears that line, before anything else is printed.
void eraseProgress();

} // namespace gccai
