#pragma once

#include "core/learn/evaluation.h"

namespace gccai {

/// Builds each program for real, in every way, and records a run in the first one's workspace. It
/// publishes each `EvaluationEvent`.
Outcome<Evaluation> runEvaluation(const EvaluationRequest& request, JobContext& job);

} // namespace gccai
