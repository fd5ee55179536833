#pragma once

#include "core/corpus/corpus_request.h"

namespace gccai {

/// Runs the request as a job array, a shard for each task, and waits for it. The nodes must see the
/// same files and programs as this machine. A cancel cancels the array.
Outcome<> runAsSlurmArray(const CorpusRequest& request, JobContext& job);

} // namespace gccai
