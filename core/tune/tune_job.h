#pragma once

#include "core/tune/tuning.h"

namespace gccai {

/// Searches, verifies, writes the policy, and records a run. It publishes each `TuneEvent`.
/// On `wrapUp` it ends the search, and goes on with the best so far. A cancel writes no policy.
Outcome<Tuning> runTune(const TuneRequest& request, JobContext& job,
                        const std::stop_token& wrapUp = {});

/// Opens a recorded run, whole or cut short.
Outcome<Tuning> loadTuning(const QString& run);

} // namespace gccai
