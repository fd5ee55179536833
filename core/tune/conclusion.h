#pragma once

#include "core/tune/bench.h"
#include "core/tune/ledger.h"

namespace gccai {

/// Puts what a search found to the tests, the differential gate and a rebuild, and for speed to the
/// Lab. Only then is the policy written.
Outcome<TuneDecision> conclude(Choices choices, const Baseline& baseline, Bench& bench,
                               Ledger& ledger, const Tuning& tuning);

} // namespace gccai
