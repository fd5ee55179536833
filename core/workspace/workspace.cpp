#include "core/workspace/workspace.h"

#include "core/files/file_io.h"

#include <QDir>

namespace gccai {

Workspace Workspace::locate(const QString& projectPath, const QString& chosen) {
    if (!chosen.isEmpty()) {
        return Workspace(resolvePath(chosen));
    }
    const QFileInfo project(resolvePath(projectPath));
    const QString home = project.isDir() ? project.filePath() : project.path();
    const QFileInfo beside(QDir(home).filePath(".gcc-ai"));
    if (beside.exists() ? beside.isWritable() : QFileInfo(home).isWritable()) {
        return Workspace(beside.filePath());
    }
    return Workspace(userCacheDirectory() + "/workspaces/" + sha256(home.toUtf8()).left(16));
}

Outcome<> Workspace::create() const {
    const QDir folder(directory_);
    // A folder that already holds the user's files must not be hidden from git.
    const bool isNew =
        !folder.exists() || folder.isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden);
    if (!QDir().mkpath(directory_)) {
        return failure(
            QString("Cannot create the workspace %1: %2. Choose another with --workspace.")
                .arg(directory_, qt_error_string()));
    }
    return isNew ? writeCacheFile(folder.filePath(".gitignore"), "*\n") : Outcome<>(Done{});
}

} // namespace gccai
