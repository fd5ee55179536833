#pragma once

#include "core/jobs/job_context.h"

namespace gccai {

/// Copies a folder with its links, modes and times, so that a build system sees the same tree.
/// It leaves out `.git`, `.gcc-ai` and `skipped`, and refuses more than 2,000 MiB.
Outcome<> copyTree(const QString& from, const QString& to, const QString& skipped,
                   const JobContext& job);

} // namespace gccai
