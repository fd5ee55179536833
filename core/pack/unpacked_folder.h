#pragma once

#include "core/pack/manifest.h"
#include "core/workspace/workspace.h"

namespace gccai::pack {

/// A folder that a pack was unpacked to. Its manifest stays at the top, and marks the project and
/// the workspace beside it as somebody else's.
struct UnpackedFolder {
    QString directory;
    Manifest manifest;
    QString digest; ///< Of the manifest, and so of the whole pack.

    [[nodiscard]] QString pathOf(const QString& packed) const { return directory + '/' + packed; }
    [[nodiscard]] QString project() const { return pathOf(manifest.project); }
    [[nodiscard]] Workspace workspace() const { return Workspace(pathOf(workspaceName)); }
    [[nodiscard]] QString run() const { return workspace().runsDirectory() + '/' + manifest.run; }
    [[nodiscard]] QStringList sources() const;
};

/// The manifest of the unpacked folder that `path` is, or lies in. Empty if there is none.
QString findPackManifest(const QString& path);

Outcome<UnpackedFolder> readUnpackedFolder(const QString& manifestFile);

} // namespace gccai::pack
