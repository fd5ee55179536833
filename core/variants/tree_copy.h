#pragma once

#include "core/jobs/job_context.h"

namespace gccai {

/// Copies a folder with its links, modes and times, so that a build system sees the same tree.
/// It leaves out each path that `skips`, and refuses more than 2,000 MiB.
Outcome<> copyTree(const QString& from, const QString& to,
                   const std::function<bool(const QString& path)>& skips, const JobContext& job);

} // namespace gccai
