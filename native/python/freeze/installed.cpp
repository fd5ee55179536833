#include "native/python/freeze/installed.h"

#include "core/files/json.h"
#include "native/python/freeze/archive_reader.h"
#include "native/python/freeze/requirement.h"

#include <QDir>
#include <QSet>
#include <QUrl>

namespace gccai::freeze {
namespace {

/// Empty if there is no such file, which is usual for most of them.
QByteArray metadataFile(const Distribution& distribution, const QString& name) {
    const Outcome<QByteArray> text = readFile(
        QDir::cleanPath(distribution.siteFolder + '/' + distribution.metadataFolder + '/' + name),
        largestMetadata);
    return text ? *text : QByteArray();
}

QStringList filesOfEntry(const QDir& site, const QString& entry) {
    if (!QFileInfo(site.filePath(entry)).isDir()) {
        return {entry};
    }
    Outcome<QStringList> files = filesUnder(site.filePath(entry));
    return files ? files->replaceInStrings(QRegularExpression("^"), entry + '/') : QStringList();
}

/// With no list of its files, it is taken to own the modules that it names.
QStringList filesByTopLevelNames(const Distribution& distribution) {
    const QDir site(distribution.siteFolder);
    QStringList names =
        QString(metadataFile(distribution, "top_level.txt")).simplified().split(' ');
    names.removeAll(QString());
    if (names.isEmpty()) {
        names << distribution.name << normalisedName(distribution.name).replace('-', '_');
    }
    QStringList files;
    for (const QString& entry : site.entryList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (names.contains(entry) || names.contains(moduleOfFile(entry))) {
            files << filesOfEntry(site, entry);
        }
    }
    return files;
}

QStringList declaredFiles(const Distribution& distribution) {
    QStringList files;
    for (RecordLine& line : parseRecord(metadataFile(distribution, "RECORD"))) {
        // A few installers write absolute paths.
        files << QDir(distribution.siteFolder).relativeFilePath(line.path.replace('\\', '/'));
    }
    for (const QString& line : linesOf(metadataFile(distribution, "installed-files.txt"))) {
        if (!line.isEmpty()) {
            files << QDir::cleanPath(distribution.metadataFolder + '/' + line);
        }
    }
    return files.isEmpty() ? filesByTopLevelNames(distribution) : files;
}

QString editableProjectOf(const Distribution& distribution) {
    const Outcome<Json> origin = parseJson(metadataFile(distribution, "direct_url.json"));
    const Json::json_pointer flag("/dir_info/editable");
    const bool isEditable = origin && origin->contains(flag) && origin->at(flag) == true;
    return isEditable ? resolvePath(QUrl(stringField(*origin, "url")).toLocalFile()) : QString();
}

Distribution readInstalled(const QFileInfo& metadata) {
    Distribution distribution{.metadataFolder = metadata.fileName(), .siteFolder = metadata.path()};
    const bool isEgg = metadata.suffix() == "egg-info";
    distribution.readMetadata(metadataFile(distribution, metadata.isFile() ? ""
                                                         : isEgg           ? "PKG-INFO"
                                                                           : "METADATA"));
    if (isEgg && distribution.requirements.isEmpty()) {
        distribution.requirements =
            parseEggRequirements(metadataFile(distribution, "requires.txt"));
    }
    distribution.projectFolder = editableProjectOf(distribution);
    // The files of an editable install only point at the project, by a path of this machine.
    if (distribution.projectFolder.isEmpty()) {
        distribution.files = declaredFiles(distribution);
    }
    distribution.files << filesOfEntry(metadata.dir(), metadata.fileName());
    distribution.files.removeDuplicates();
    distribution.files.removeIf([](const QString& file) { return file.contains("__pycache__"); });
    return distribution;
}

} // namespace

std::vector<Distribution> installedDistributions(const Runtime& runtime, const JobContext& job) {
    std::vector<Distribution> all;
    QSet<QString> names;
    for (const QString& folder : runtime.siteFolders) {
        std::vector<Distribution> found;
        for (const char* pattern : {"*.dist-info", "*.egg-info"}) {
            for (const QFileInfo& metadata : QDir(folder).entryInfoList({pattern})) {
                found.push_back(readInstalled(metadata));
            }
        }
        if (runtime.givenFolder.isEmpty() && folder == "/usr/lib/python3/dist-packages") {
            completeFromDebian(found, folder, job);
        }
        for (const Distribution& distribution : found) {
            if (!distribution.name.isEmpty() &&
                !names.contains(normalisedName(distribution.name))) {
                names.insert(normalisedName(distribution.name));
                all.push_back(distribution);
            }
        }
    }
    return all;
}

} // namespace gccai::freeze
