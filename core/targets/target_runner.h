#pragma once

#include "core/jobs/job_context.h"

namespace gccai {

/// How this machine runs another's programs.
struct TargetRunner {
    QString manner;      ///< Completes "It runs ...", as "under qemu".
    QStringList command; ///< The program and its arguments follow.
    QMap<QString, QString> environment;
    bool usesWine = false;
    bool neverEnds = false; ///< A bare program has nothing to return to.

    /// The failure names the package that is missing, if there is one. A command in a variable such
    /// as GCC_AI_RUN_ARM64_APPLE_DARWIN goes before what this knows of that target.
    static Outcome<TargetRunner> find(const QString& triple, bool isBare = false);

    Outcome<ProcessResult> run(ProcessSpec spec, const JobContext& job) const;
};

} // namespace gccai
