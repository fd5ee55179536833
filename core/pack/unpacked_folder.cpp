#include "core/pack/unpacked_folder.h"

#include <QDir>

namespace gccai::pack {

QStringList UnpackedFolder::sources() const {
    QStringList paths;
    for (const PackedFile& file : manifest.files) {
        if (file.role == role::source) {
            paths << pathOf(file.path);
        }
    }
    return paths;
}

QString findPackManifest(const QString& path) {
    const QString resolved = resolvePath(path);
    const QStringList ownParts{{}, manifestName, filesName, workspaceName};
    for (QString folder = resolved;; folder = QFileInfo(folder).path()) {
        const QString manifest = QDir(folder).filePath(manifestName);
        const QString part = folder == resolved ? QString() : displayPath(resolved, folder);
        if (ownParts.contains(part.section('/', 0, 0)) && QFile::exists(manifest)) {
            return manifest;
        }
        if (folder == QFileInfo(folder).path()) {
            return {};
        }
    }
}

Outcome<UnpackedFolder> readUnpackedFolder(const QString& manifestFile) {
    if (manifestFile.isEmpty()) {
        return failure("That is not in an unpacked folder.");
    }
    const Outcome<QByteArray> text = readFile(manifestFile, largestManifest);
    if (!text) {
        return text.problem();
    }
    const Outcome<Manifest> manifest = parseManifest(*text);
    if (!manifest) {
        return failure(QString("%1 is refused: %2.").arg(manifestFile, manifest.problem().message));
    }
    return UnpackedFolder{QFileInfo(manifestFile).path(), *manifest, sha256(*text)};
}

} // namespace gccai::pack
