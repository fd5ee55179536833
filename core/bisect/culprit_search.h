#pragma once

#include "core/bisect/test_bench.h"

namespace gccai {

/// The search that bisect_job.h describes, on a bench that has learnt from -O0.
Outcome<BisectResult> searchForCulprits(TestBench& bench);

} // namespace gccai
