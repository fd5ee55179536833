#pragma once

#include "core/pack/findings.h"
#include "core/toolchain/compiler.h"
#include "core/workspace/run.h"

namespace gccai::pack {

/// Exactly what repeating a run would do. The command is made from the recorded request, so it is
/// always a job of ours, of the recorded kind, whatever command line the record claims.
struct RepeatPlan {
    RunInfo run;
    QString unpackedFolder; ///< Empty for a run that came in no pack.
    QStringList arguments;  ///< Of `gcc-ai`.
    QString directory;
    QString compiler; ///< Empty if it needs none, or keeps the project's own.

    std::optional<Compiler> recordedCompiler;
    Findings findings;
    QString description; ///< All of it, for the person who is to agree.

    [[nodiscard]] bool isPacked() const { return !unpackedFolder.isEmpty(); }
    [[nodiscard]] bool mayMeasureTime() const;
};

/// `path` is a run, or an unpacked folder. `compiler` may be empty. It runs nothing.
Outcome<RepeatPlan> planRepeat(const QString& path, const QString& compiler, JobContext& job);

/// The job that the run's request asks for, as a command line. The recorded one could say anything.
Outcome<QString> commandOfRequest(const QString& run, JobContext& job);

/// The line that makes the run again. A pack's own is never handed to a shell, so for a run that
/// came in one it is `gcc-ai repeat`.
QString commandThatRepeats(const RunInfo& run);

} // namespace gccai::pack
