#pragma once

#include "core/workspace/workspace.h"

#include <QStringList>

#include <optional>

namespace gccai {

/// What the user chose in the window for one project.
struct ProjectSettings {
    QString compiler; ///< Empty: the project's own, or `gcc`.
    QStringList flags;

    bool operator==(const ProjectSettings&) const = default;
};

/// Nothing if none were saved. Several source files may share a workspace, each with its own.
Outcome<std::optional<ProjectSettings>> loadSettings(const Workspace& workspace,
                                                     const QString& projectPath);

/// Refuses to replace a `project.json` that it cannot read.
Outcome<> saveSettings(const Workspace& workspace, const QString& projectPath,
                       const ProjectSettings& settings);

} // namespace gccai
