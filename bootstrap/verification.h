#pragma once

#include "bootstrap/bootstrap_job.h"

namespace gccai {

struct VerifyRequest {
    enum class Goal {
        Verify,
        Pin,    ///< Then make its stage 2 the first seed.
        Refresh ///< Then let its stage 2 replace the seed.
    };

    QString record;
    Goal goal = Goal::Verify;
    QString seedHome;
    double timeLimitSeconds = BootstrapRequest().timeLimitSeconds;

    [[nodiscard]] QString commandLine() const;
};

struct Verification {
    Chain chain;
    QStringList objections;
    QStringList notes;
    std::optional<PinnedSeed> pinned;

    [[nodiscard]] bool holds() const { return objections.isEmpty(); }
    [[nodiscard]] QString describe() const;
};

/// Checks the record's files against their hashes, and then builds the whole chain again, in a
/// temporary folder and with the record's own commands. Stage 0 is the seed's work, and may differ.
Outcome<Verification> verifyChain(const VerifyRequest& request, JobContext& job);

} // namespace gccai
