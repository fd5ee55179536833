#pragma once

#include "core/pack/recorded_run.h"

namespace gccai::pack {

struct NamedCommand {
    QString purpose; ///< Such as "Test command".
    QString line;
};

/// The files and commands that a request names, whatever its kind. Paths are absolute.
struct RequestParts {
    std::vector<Program> programs;
    QString directory;    ///< Where its commands run.
    QStringList flagSets; ///< Tried beside the program's own. Each is a shell line.
    bool hasBuildCommand = false;
    std::vector<NamedCommand> commands;
    QMap<QString, QString> policies; ///< The text of each file, as the run read it.
    QStringList models;
    QStringList inputs;
    QStringList binaries;
};

RequestParts partsOf(const RunRequest& request);

/// The line that repeats the request, but writes nothing except its run in `workspace`, and asks no
/// model. An empty `compiler` keeps the recorded one.
QString commandWithoutOutputs(RunRequest request, const Workspace& workspace,
                              const QString& compiler = {});

} // namespace gccai::pack
