#pragma once

#include "core/jobs/job_context.h"

namespace gccai {

/// Runs the program under GNU time, to learn its `peakMemoryBytes`; without that tool, plainly.
/// Linux charges a child with the memory of the process that started it, so our own reading of it
/// would never be below our own size. A signal's ending reads as an exit status of 128 or more.
Outcome<ProcessResult> runMeasuringMemory(ProcessSpec spec, const JobContext& job);

} // namespace gccai
