#pragma once

#include "bootstrap/seed_store.h"
#include "core/jobs/job_context.h"

namespace gccai {

inline constexpr auto allTargets = "all";

struct BootstrapRequest {
    QString recipe = ownRecipeName;
    QString source;    ///< Empty: the recipe's.
    QStringList seeds; ///< Empty: the pinned seed if there is one, and otherwise GCC.
    QString build;     ///< It can only be this machine.
    QStringList hosts; ///< Triples, or "all". Either list, if empty, is the other.
    QStringList targets;
    QString way = usualWay;
    QString out;
    QString seedHome;              ///< Empty: the user's own.
    double timeLimitSeconds = 600; ///< For each command.
    bool embedsTime = false;
    bool usesMarkedSeed = false;

    [[nodiscard]] QString commandLine() const;
};

/// Publishes the `Chain` each time that it changes.
Outcome<Chain> runBootstrap(const BootstrapRequest& request, JobContext& job);

/// Of gcc, clang and tcc, those that are installed.
QStringList installedSeeds();

/// Fails if it cannot be found.
Outcome<SeedIdentity> identifySeed(const QString& name, JobContext& job);

} // namespace gccai
