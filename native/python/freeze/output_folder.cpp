#include "native/python/freeze/output_folder.h"

#include "core/files/json.h"
#include "core/jobs/file_calls.h"
#include "native/python/freeze/archive_reader.h"
#include "native/python/freeze/contents.h"

#include <QDirIterator>
#include <QSet>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace gccai::freeze {
namespace {

constexpr auto manifestName = "/bundle.json";
constexpr auto manifestSchema = "gcc-ai.bundle.v1";

/// Empty if it has none.
QString manifestIn(const QString& folder) {
    QStringList places{usualPrivateFolder, "Contents/Resources"};
    for (const QString& application : QDir(folder).entryList({"*.app"}, QDir::Dirs)) {
        places << application + "/Contents/Resources";
    }
    for (const QString& place : places) {
        if (const QString path = folder + '/' + place + manifestName; QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

/// Python and the Finder make these by themselves.
bool isIncidental(const QString& path) {
    return path.endsWith(".DS_Store") || (path.contains("/__pycache__/") && path.endsWith(".pyc"));
}

Outcome<QStringList> filesOfBundle(const QString& manifestPath) {
    const Outcome<QByteArray> text = readFile(manifestPath);
    const Outcome<Json> manifest = text ? parseJson(*text) : text.problem();
    const Outcome<> known = manifest ? checkSchema(*manifest, manifestSchema) : manifest.problem();
    return known ? decode<QStringList>(manifest->value("files", Json())) : known.problem();
}

} // namespace

QStringList everyFileIn(const QString& folder) {
    QStringList files;
    QDirIterator entries(folder,
                         QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        if (const QFileInfo entry = entries.nextFileInfo(); entry.isSymLink() || !entry.isDir()) {
            files << displayPath(entry.filePath(), folder);
        }
    }
    files.sort();
    return files;
}

QString linkTextOf(const QString& link) {
    std::error_code ignored;
    return QFile::decodeName(
        std::filesystem::read_symlink(QFile::encodeName(link).toStdString(), ignored).c_str());
}

bool isBundle(const QString& folder) {
    return !manifestIn(folder).isEmpty();
}

Outcome<> checkReplaceable(const QString& output) {
    const QFileInfo folder(output);
    const QDir::Filters all = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    if (!folder.exists() || (folder.isDir() && folder.isReadable() && QDir(output).isEmpty(all))) {
        return Done{};
    }
    const QString manifest = manifestIn(output);
    if (manifest.isEmpty()) {
        return failure(output + " is there already and is not a bundle, so it is not replaced.");
    }
    const Outcome<QStringList> listed = filesOfBundle(manifest);
    if (!listed) {
        return failure(QString("%1 is not replaced, since its manifest cannot be read: %2")
                           .arg(output, listed.problem().message));
    }
    const QSet<QString> own(listed->begin(), listed->end());
    QStringList others = everyFileIn(output);
    others.removeIf(
        [&own](const QString& file) { return own.contains(file) || isIncidental(file); });
    if (!others.isEmpty()) {
        return failure(QString("%1 is not replaced, since it holds files that are not the "
                               "bundle's: %2. Move or delete them.")
                           .arg(output, someOf(others)));
    }
    return Done{};
}

Outcome<> writeManifest(const QString& root, const Layout& layout, const FreezeResult& result,
                        const QStringList& laterFiles) {
    const QString path = layout.privateFolder + manifestName;
    QStringList files = everyFileIn(root) + laterFiles + QStringList{path};
    files.removeIf(isIncidental);
    files.sort();
    const Json described = result;
    Json manifest{{"schema", manifestSchema}, {"launcher", layout.launcher}};
    for (const char* key : {"target", "python", "distributions", "libraries"}) {
        manifest[key] = described[key];
    }
    manifest["files"] = files;
    return BundleFile{.bytes = toIndentedJson(manifest)}.write(root + '/' + path);
}

Outcome<> measureBundle(const QString& root, FreezeResult& result) {
    QByteArray listing;
    for (const QString& path : everyFileIn(root)) {
        const QFileInfo file(root + '/' + path);
        const Outcome<QByteArray> bytes = file.isSymLink()
                                              ? linkTextOf(file.filePath()).toUtf8()
                                              : readFile(file.filePath(), mostUnpackedBytes);
        if (!bytes) {
            return bytes.problem();
        }
        const char kind = file.isSymLink() ? 'l' : file.permission(QFile::ExeOwner) ? 'x' : '-';
        listing += (kind + sha256(*bytes) + path).toUtf8() + '\0';
        result.files += 1;
        result.bytes += bytes->size();
    }
    result.digest = sha256(listing);
    return Done{};
}

Outcome<> replaceFolder(const QString& output, const QString& fresh) {
    const QByteArray place = QFile::encodeName(output);
    const QByteArray newer = QFile::encodeName(fresh);
    const QByteArray aside = newer + ".old";
    if (std::rename(newer, place) == 0 || exchangeNames(fresh, output)) {
        return Done{};
    }
    // Network file systems cannot exchange two names, so there it takes two steps.
    if (errno == EINVAL && std::rename(place, aside) == 0) {
        if (std::rename(newer, place) == 0) {
            return Done{};
        }
        std::rename(aside, place);
    }
    return failure(QString("Cannot put the bundle at %1: %2.").arg(output, qt_error_string()));
}

} // namespace gccai::freeze
