#pragma once

#include "core/files/json_fwd.h"
#include "core/workspace/workspace.h"

#include <QStringList>

namespace gccai {

/// The code that a job works on, as the user named it: `PROGRAM` on the command line.
struct Program {
    QStringList sources; ///< Absolute. Either these or `project` are given.
    QString project;     ///< Absolute: a source file, a folder or a compilation database.
    QString compiler;    ///< Empty: the database's own, or `gcc`.
    QStringList flags;   ///< They follow the project's own flags, and so win.
    QString directory;   ///< Where sources are compiled from, unless a database says otherwise.
    QString chosenWorkspace;

    /// The path that stands for the whole program.
    [[nodiscard]] QString anchor() const { return project.isEmpty() ? sources.value(0) : project; }
    /// The folder that it is, or is in.
    [[nodiscard]] QString home() const;
    [[nodiscard]] QString workingDirectory() const {
        return directory.isEmpty() ? home() : directory;
    }
    [[nodiscard]] Workspace workspace() const {
        return Workspace::locate(anchor(), chosenWorkspace);
    }

    /// The shell line that runs `gcc-ai COMMAND` on this program with the command's `options`.
    [[nodiscard]] QString commandLine(const QString& command, const QStringList& options) const;

    bool operator==(const Program&) const = default;
};

/// For a command that takes each of several programs by itself. They differ only in their paths.
QString commandLineForEach(const std::vector<Program>& programs, const QString& command,
                           const QStringList& options);

void to_json(Json& json, const Program& program);
void from_json(const Json& json, Program& program);

} // namespace gccai
