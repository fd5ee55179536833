#pragma once

#include "core/debug/crash_report.h"
#include "core/jobs/job_context.h"

namespace gccai {

struct DebugTask {
    QString binary;
    QStringList arguments;
    QString inputFile; ///< Empty: no input.
    QString directory;
    QString scratch;                     ///< A folder for our own files.
    std::chrono::milliseconds timeLimit; ///< After it, the program counts as hung.
    std::function<bool(const QString& file)> isUsersCode;
    std::function<ProcessSpec(ProcessSpec)> wrap; ///< Applied to GDB itself, as for a sandbox.
};

/// Runs the program under GDB. Nothing if it exits by itself this time.
Outcome<std::optional<CrashReport>> reproduceUnderGdb(const DebugTask& task, JobContext& job);

} // namespace gccai
