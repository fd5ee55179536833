#pragma once

#include "core/pack/recorded_run.h"

namespace gccai::pack {

struct NeededFile {
    QString role;
    QString from;                   ///< Where it is read, with links resolved.
    std::optional<QByteArray> text; ///< What is packed in place of that file.
    bool mustBeUnchanged = true;
};

/// All of the user's that repeating a run takes.
struct RunNeeds {
    QMap<QString, NeededFile> files; ///< By the path that leads to each. Links become copies.
    QStringList folders;
    std::vector<Compiler> compilers;
    QStringList notes; ///< What cannot be brought, a sentence each.
};

/// `added` are files and folders that the user names. It runs the preprocessor, with the run's
/// compiler and flags.
Outcome<RunNeeds> findNeeds(const RecordedRun& run, const QStringList& added, JobContext& job);

} // namespace gccai::pack
