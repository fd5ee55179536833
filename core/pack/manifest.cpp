#include "core/pack/manifest.h"

#include "core/archive/archive_reader.h"
#include "core/files/json_fields.h"
#include "core/files/wording.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai::pack {

// Ours are in another namespace, where a conversion would not find them.
using gccai::from_json;
using gccai::to_json;

auto jsonFields(PackedFile& file) {
    return std::tuple(field("path", file.path), field("role", file.role),
                      field("sha256", file.sha256), field("bytes", file.bytes),
                      field("executable", file.isExecutable));
}

auto jsonFields(PackOrigin& origin) {
    return std::tuple(field("base", origin.base), field("roots", origin.roots),
                      field("workspace", origin.workspace));
}

auto jsonFields(Manifest& manifest) {
    return std::tuple(field("made_by", manifest.madeBy), field("kind", manifest.kind),
                      field("run", manifest.run), field("project", manifest.project),
                      field("origin", manifest.origin), field("compilers", manifest.compilers),
                      field("compilers_recorded", manifest.compilersAreRecorded),
                      field("files", manifest.files), field("folders", manifest.folders),
                      field("notes", manifest.notes));
}

namespace {

bool isPlainPath(const QString& path) {
    static const QRegularExpression odd(R"((^|/)(\.|\.\.|)(/|$)|[\x00-\x1f\x7f])");
    return path.size() <= longestEntryName && !path.contains(odd);
}

bool isPlainAbsolutePath(const QString& path) {
    return path.startsWith('/') && isPlainPath(path.mid(1));
}

bool mayBeProjectFolder(const QString& path) {
    return path == filesName || (path.startsWith("files/") && mayBePacked(path + "/file"));
}

Outcome<> checkOrigin(const PackOrigin& origin) {
    const auto isBelowBase = [&origin](const QString& root) {
        return isPlainAbsolutePath(root) && root != origin.base && isInside(root, origin.base);
    };
    if (origin.roots.size() > mostRoots) {
        return failure("it comes from more than " + counted(mostRoots, "folder"));
    }
    if (!isPlainAbsolutePath(origin.workspace) || !std::ranges::all_of(origin.roots, isBelowBase)) {
        return failure("its manifest does not say where the run was made");
    }
    return Done{};
}

Outcome<> checkFiles(const Manifest& manifest) {
    if (std::ssize(manifest.files) + manifest.folders.size() > mostPackedFiles) {
        return failure("it has more than " + counted(mostPackedFiles, "file"));
    }
    QSet<QString> paths;
    qint64 bytes = 0;
    for (const PackedFile& file : manifest.files) {
        if (!mayBePacked(file.path)) {
            return failure(QString("a pack may not hold %1").arg(file.path.left(200)));
        }
        if (paths.contains(file.path)) {
            return failure(QString("its manifest lists %1 twice").arg(file.path));
        }
        paths.insert(file.path);
        if (file.bytes < 0 || file.bytes > mostPackedBytes - bytes) {
            return failure(QString("it holds more than %1 MiB").arg(mostPackedBytes / mebibyte));
        }
        bytes += file.bytes;
    }
    for (const QString& folder : manifest.folders + QStringList{manifest.project}) {
        if (!mayBeProjectFolder(folder) && !paths.contains(folder)) {
            return failure(QString("a pack may not hold the folder %1").arg(folder.left(200)));
        }
    }
    if (manifest.run.contains('/') ||
        !paths.contains(".gcc-ai/runs/" + manifest.run + "/run.jsonl")) {
        return failure("it holds no run");
    }
    return Done{};
}

} // namespace

QString PackOrigin::packedPath(const QString& original) const {
    return QDir(filesName).filePath(displayPath(original, base));
}

bool isPackFile(const QString& path) {
    const QFileInfo file(path);
    return file.suffix().toLower() == packSuffix && !file.isDir();
}

bool mayBePacked(const QString& path) {
    static const QRegularExpression place(
        R"(^(files/.+|\.gcc-ai/(runs/[^/]+/.+|telemetry/[0-9a-f]{32}\.[a-z.]+|)"
        "repairs/texts/[0-9a-f]{64}))$");
    static const QRegularExpression obeyed(
        R"(/\.git(/|$)|/gcc-ai-pack\.json(/|$)|)"
        R"(/\.gcc-ai(/(?!(policies|python|repairs/rewrites)/|draft\.policy$)|$))",
        QRegularExpression::CaseInsensitiveOption);
    return isPlainPath(path) && path.contains(place) && !path.contains(obeyed);
}

Json manifestAsJson(const Manifest& manifest) {
    Json json{{"schema", packSchema}};
    json.update(Json(manifest));
    return json;
}

QByteArray manifestText(const Manifest& manifest) {
    return toIndentedJson(manifestAsJson(manifest));
}

Outcome<Manifest> parseManifest(const QByteArray& text) {
    const Outcome<Json> json = parseJson(text);
    if (const Outcome<> known = json ? checkSchema(*json, packSchema) : Done{}; !known) {
        return known.problem();
    }
    Outcome<Manifest> manifest = json ? decode<Manifest>(*json) : json.problem();
    if (!manifest) {
        return failure("its manifest cannot be read: " + manifest.problem().message);
    }
    for (const Outcome<>& part : {checkFiles(*manifest), checkOrigin(manifest->origin)}) {
        if (!part) {
            return part.problem();
        }
    }
    return manifest;
}

} // namespace gccai::pack
