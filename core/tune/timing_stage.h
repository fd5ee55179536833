#pragma once

#include "core/tune/bench.h"
#include "core/tune/ledger.h"

namespace gccai {

/// How many builds of this budget to keep for `dropWhatSlows`.
int buildsForTiming(const TuneRequest& request);

/// Fewer instructions can take longer. For each of the hottest functions, this times the program
/// with and without its rules, in shuffled pairs, and drops them if they cost time.
Outcome<Choices> dropWhatSlows(const Standing& best, const PolicyWriter& writer, Bench& bench,
                               Ledger& ledger);

} // namespace gccai
