#pragma once

#include "core/tune/bench.h"
#include "core/tune/ledger.h"

namespace gccai {

struct FaultCase {
    Choices good;
    Choices bad;
    QString fault;
    Rigour rigour = Rigour::Measure;       ///< At which it shows.
    std::optional<qint64> mostLoadedBytes; ///< To load more is then the fault.
};

/// Halves the difference between the two, down to the one tweak that makes the fault appear.
/// If the budget ends first, down to a few suspects, or to nothing.
Outcome<std::optional<Offender>> isolateFault(const FaultCase& faultCase, Bench& bench,
                                              Ledger& ledger);

} // namespace gccai
