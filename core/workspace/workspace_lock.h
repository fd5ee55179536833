#pragma once

// Jobs share a workspace, and pruning has it to itself, each while its descriptor is open.

#include "core/jobs/descriptor.h"
#include "core/jobs/job_context.h"
#include "core/workspace/workspace.h"

namespace gccai {

/// Waits for a pruning to end. Where a folder cannot be locked, nothing can prune it either.
Descriptor shareWorkspace(const Workspace& workspace);

/// Fails if a job is still at work there after a few seconds.
Outcome<Descriptor> claimWorkspace(const Workspace& workspace, const JobContext& job);

} // namespace gccai
