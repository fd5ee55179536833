#pragma once

#include "core/passes/capture_reader.h"

namespace gccai {

/// The journeys of the body at `origin` and of all its clones, with each step's diff.
Outcome<std::vector<Journey>> traceJourneys(const Capture& capture, int origin, JobContext& job);

} // namespace gccai
