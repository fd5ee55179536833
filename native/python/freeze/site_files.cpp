#include "native/python/freeze/site_files.h"

#include "core/targets/targets.h"
#include "native/python/freeze/wheel.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai::freeze {

Outcome<> SiteFiles::add(const Selection& selection, const QString& scratch, JobContext& job) {
    int done = 0;
    for (const auto& [distribution, reason] : selection.distributions) {
        job.report({done++, static_cast<int>(selection.distributions.size()),
                    "Reading " + distribution.name});
        const Outcome<QMap<QString, QString>> paths =
            distribution.wheel.isEmpty()
                ? installedPaths(distribution)
                : unpackWheel(distribution, runtime_, scratch + "/wheel" + QString::number(done),
                              job);
        if (const Outcome<> installed = paths ? install(distribution, *paths) : paths.problem();
            !installed) {
            return installed;
        }
    }
    for (auto loose = selection.looseModules.begin(); loose != selection.looseModules.end();
         ++loose) {
        const QString place = runtime_.sitePlace() + '/' + loose.key();
        if (const Outcome<> added = addTree(contents_, place, *loose, isHiddenPath); !added) {
            return added;
        }
    }
    return Done{};
}

Outcome<QMap<QString, QString>> SiteFiles::installedPaths(const Distribution& distribution) {
    QMap<QString, QString> paths;
    QStringList missing;
    for (const QString& file : distribution.files) {
        const QFileInfo entry(QDir::cleanPath(distribution.siteFolder + '/' + file));
        if (entry.isFile()) {
            paths.insert(file, entry.filePath());
        } else if (entry.isDir() && entry.isSymLink()) {
            const Outcome<QStringList> inside = filesUnder(entry.filePath());
            if (!inside) {
                return inside.problem();
            }
            for (const QString& inner : *inside) {
                paths.insert(file + '/' + inner, entry.filePath() + '/' + inner);
            }
        } else if (!entry.isDir() && !file.endsWith(".pyc") && !file.startsWith("../")) {
            missing << file;
        }
    }
    if (!missing.isEmpty()) {
        notes_ << QString("%1 declares files that are not there: %2.")
                      .arg(distribution.name, someOf(missing));
    }
    if (!distribution.projectFolder.isEmpty()) {
        paths.remove(distribution.metadataFolder + "/direct_url.json");
    }
    return paths;
}

Outcome<> SiteFiles::install(const Distribution& distribution,
                             const QMap<QString, QString>& paths) {
    // The interpreter would obey the first two, and the launcher is to have the last.
    static const QRegularExpression reserved(
        "^python/(bin/)?(pyvenv\\.cfg|[^/]*\\._pth)$|^python/bin/python$");
    QStringList& recorded = filesByRecord_[distribution.metadataFolder + "/RECORD"];
    QStringList leftOut;
    for (auto path = paths.begin(); path != paths.end(); ++path) {
        const QString place = QDir::cleanPath(runtime_.sitePlace() + '/' + path.key());
        BundleFile file = BundleFile::copyOf(*path);
        const bool isScript = place.startsWith("python/bin/");
        if (const Outcome<> relocated = isScript ? relocateScript(file) : Done{}; !relocated) {
            return relocated;
        }
        if (contents_.contains(place)) {
            const Outcome<QByteArray> held = contents_[place].read();
            const Outcome<QByteArray> offered = file.read();
            (held && offered && *held == *offered ? recorded : leftOut) << path.key();
        } else if (!place.startsWith("python/") || place.contains(reserved)) {
            leftOut << path.key();
        } else {
            contents_.insert(place, file);
            recorded << path.key();
        }
    }
    if (!leftOut.isEmpty()) {
        notes_ << QString("Files of %1 are left out, since their places are taken or lie outside "
                          "the bundle: %2.")
                      .arg(distribution.name, someOf(leftOut));
    }
    return Done{};
}

/// Its first line names an interpreter of this machine, or in a wheel just "python". The new lines
/// are a command to the shell, and a string to Python.
Outcome<> SiteFiles::relocateScript(BundleFile& script) const {
    static const QRegularExpression header(
        "\\A#!(/bin/sh\\n'''exec'[^\\n]*\\n' '''|[^\\n]*python[^\\n/]*)\\n");
    const Outcome<QByteArray> bytes = script.read();
    if (!bytes) {
        return bytes.problem();
    }
    script.isExecutable = true;
    const qsizetype length = header.match(QString::fromLatin1(bytes->left(4096))).capturedLength();
    if (length > 0 && !isForWindows(runtime_.target)) {
        script.bytes = "#!/bin/sh\n'''exec' \"$(dirname -- \"$(realpath -- \"$0\")\")/python\" "
                       "\"$0\" \"$@\"\n' '''\n" +
                       bytes->mid(length);
    }
    return Done{};
}

Outcome<> SiteFiles::rewriteRecords() {
    for (auto record = filesByRecord_.begin(); record != filesByRecord_.end(); ++record) {
        if (!record->contains(record.key())) {
            continue;
        }
        QList<RecordLine> lines{{record.key()}};
        for (const QString& path : *record) {
            const auto file =
                contents_.constFind(QDir::cleanPath(runtime_.sitePlace() + '/' + path));
            if (file == contents_.constEnd() || path == record.key()) {
                continue;
            }
            const Outcome<QByteArray> bytes = file->read();
            if (!bytes) {
                return bytes.problem();
            }
            lines.append({path, recordHash(*bytes), QString::number(bytes->size())});
        }
        contents_.insert(runtime_.sitePlace() + '/' + record.key(), {.bytes = writeRecord(lines)});
    }
    return Done{};
}

} // namespace gccai::freeze
