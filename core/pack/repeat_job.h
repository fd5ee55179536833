#pragma once

#include "core/pack/repeat_plan.h"

namespace gccai::pack {

struct RepeatResult {
    RunInfo run; ///< The new one.
    std::optional<Compiler> recordedCompiler;
    std::optional<Compiler> compiler;
    qsizetype findings = 0; ///< How many the record has.
    QStringList differences;
    QString complaint; ///< What the job said, if it could not run to its end.

    /// "same", "other-build", "different", "not-recorded" or "none".
    [[nodiscard]] QString compilerMatch() const;
    [[nodiscard]] bool agrees() const { return findings > 0 && differences.isEmpty(); }
    [[nodiscard]] QString summary() const;
};

/// Runs the plan's job afresh, with no cache, and keeps its run beside the recorded one. A packed
/// run is repeated inside bubblewrap, or not at all: the caller has asked the user before.
Outcome<RepeatResult> runRepeat(const RepeatPlan& plan, JobContext& job);

Json repeatAsJson(const RepeatResult& result);

} // namespace gccai::pack
