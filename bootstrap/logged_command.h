#pragma once

#include "bootstrap/chain.h"
#include "core/targets/target_runner.h"

namespace gccai {

/// Runs commands in a chain's `build` folder.
struct BuildFolder {
    QString path;
    double timeLimitSeconds = 0;
    JobContext& job;

    /// Adds the command and all that it prints to `log`. The failure says how it ended.
    Outcome<> run(const QStringList& command, QByteArray& log,
                  const TargetRunner& runner = {}) const;
};

/// Times `work(log)`, writes the stage's log, and sets its status. It fails as the stage did.
Outcome<> performStage(const QString& chainFolder, ChainStage& stage,
                       const std::function<Outcome<>(QByteArray& log)>& work);

} // namespace gccai
