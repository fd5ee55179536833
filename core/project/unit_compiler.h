#pragma once

#include "core/jobs/job_context.h"
#include "core/project/unit.h"
#include "core/toolchain/diagnostic.h"

namespace gccai {

struct CompileOutcome {
    ProcessResult process;
    std::vector<Diagnostic> diagnostics; ///< Holds an error whenever the compile failed.

    [[nodiscard]] bool crashed() const;

    /// The first few, a line each.
    [[nodiscard]] QString describeErrors() const;
};

using CompilerRunner = std::function<Outcome<ProcessResult>(ProcessSpec)>;

/// Runs the unit's compiler with `before`, the unit's own flags, and `after`, which says what to
/// make and where. Flags of the project's that GCC rejects are left out, with a note.
/// A unit without an input is a link. A `runner` starts the compiler in place of `job.run`.
Outcome<CompileOutcome> compileUnit(const Unit& unit, const QStringList& before,
                                    const QStringList& after, JobContext& job,
                                    const CompilerRunner& runner = {});

} // namespace gccai
