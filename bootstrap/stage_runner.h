#pragma once

#include "bootstrap/chain.h"
#include "bootstrap/source_tree.h"
#include "core/jobs/job_context.h"

namespace gccai {

/// What a chain is built from.
struct ChainInput {
    SourceTree source;
    SourceTree checks; ///< With the headers beside them.
    double timeLimitSeconds = 0;
};

/// Fills the chain's folder, and runs every lane as far as it goes. The chain is saved and
/// published whenever a stage starts or ends. A stage that fails is a result, not a failure, unless
/// it ran out of disk space.
Outcome<Chain> runStages(Chain chain, const ChainInput& input, JobContext& job);

} // namespace gccai
