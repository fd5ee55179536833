#pragma once

#include "core/jobs/job_context.h"
#include "core/project/program.h"
#include "core/project/unit.h"
#include "core/toolchain/compiler.h"

namespace gccai {

/// One program that may be repaired.
struct Subject {
    QString name; ///< Unique among those of its project.
    QString root;
    QStringList namedFiles; ///< The user named them, so they count as inside `root`.
    std::vector<Unit> units;
    std::vector<Unit> neighbours; ///< The project's other units, when one file is in focus.
    QStringList linkFlags;
    QMap<QString, Compiler> compilers; ///< By `Unit::compiler`.

    /// `path` must be resolved.
    [[nodiscard]] bool mayEdit(const QString& path) const;
};

/// A compilation database is one subject, and so is a folder with at most one `main`. Any other
/// folder is taken apart, as a class's submissions would be. A `focus` narrows it to that file.
Outcome<std::vector<Subject>> findSubjects(const Program& program, const QString& focus,
                                           JobContext& job);

} // namespace gccai
