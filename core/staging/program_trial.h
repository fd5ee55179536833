#pragma once

#include "core/debug/crash_report.h"
#include "core/staging/subject_builder.h"

namespace gccai {

/// How to tell whether a program behaves.
struct TestPlan {
    QString command; ///< For a shell. It may hold `{binary}` and `{source}`.
    QString expectedOutputFile;
    QString inputFile;
    QStringList arguments;
    bool huntsCrashes = false;   ///< With GDB and the sanitizers.
    double timeLimitSeconds = 0; ///< 0: 10 for a direct run, 300 for a command.

    [[nodiscard]] bool runsDirectly() const {
        return command.isEmpty() && (huntsCrashes || !expectedOutputFile.isEmpty());
    }
    [[nodiscard]] bool isEmpty() const { return command.isEmpty() && !runsDirectly(); }
    [[nodiscard]] std::chrono::milliseconds timeLimit() const;
};

struct TrialSetting {
    QString directory;
    bool isConfined = false;
    bool isInPlace = false; ///< A command may run in the user's own folder, and not in a copy.
};

struct TrialResult {
    bool passed = false;
    QString detail;
    std::optional<CrashReport> crash;
};

/// Builds the version of the subject that has these changes, and tests it.
Outcome<TrialResult> tryProgram(SubjectBuilder& builder, const Texts& changed, const TestPlan& plan,
                                const TrialSetting& setting);

} // namespace gccai
