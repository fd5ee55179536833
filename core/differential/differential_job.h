#pragma once

#include "core/differential/comparison.h"
#include "core/workspace/workspace.h"

namespace gccai {

inline constexpr auto differentialRunKind = "differential";

struct DifferentialRequest {
    QString reference; ///< Absolute.
    QString candidate;
    TrialOptions options;
    Workspace workspace;

    [[nodiscard]] QString commandLine() const;
};

struct DifferentialResult {
    Comparison comparison;
    QString replayCommand; ///< Tries the failing input again; empty if there is none.

    /// All of it, for people.
    [[nodiscard]] QString report() const;
};

/// Compares two programs, and records a run.
Outcome<DifferentialResult> runDifferential(const DifferentialRequest& request, JobContext& job);
Outcome<DifferentialResult> loadDifferential(const QString& run);

QByteArray runLine(const DifferentialResult& result);

} // namespace gccai
