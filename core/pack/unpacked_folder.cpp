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
    for (QString folder = resolvePath(path);; folder = QFileInfo(folder).path()) {
        if (const QString manifest = QDir(folder).filePath(manifestName); QFile::exists(manifest)) {
            return manifest;
        }
        if (folder == QFileInfo(folder).path()) {
            return {};
        }
    }
}

Outcome<UnpackedFolder> readUnpackedFolder(const QString& manifestFile) {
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
