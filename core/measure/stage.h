#pragma once

#include "core/jobs/outcome.h"
#include "core/jobs/process.h"

namespace gccai {

/// Shows each of several programs at one path in turn. A program can print its own path, and that
/// path's length moves its stack, so programs that are compared must not differ in it.
struct Stage {
    QString link;
    QString inside; ///< From the link to the program, such as "/program"; may be empty.

    /// Points the link at `target`, and returns the program's path.
    [[nodiscard]] Outcome<QString> present(const QString& target) const;
};

/// Runs `binary` itself, or the user's shell `command` with `{binary}` and `{input}` filled in.
ProcessSpec invocationOf(const QString& command, const QString& binary, const QString& input = {});

/// What a run said, if it only complained and failed, as on bad usage or a missing file.
QString complaintOf(const ProcessResult& result);

/// Fails unless `command` is empty or has `{binary}`. `option` is its name for the user.
Outcome<> checkCommand(const QString& command, const QString& option);

} // namespace gccai
