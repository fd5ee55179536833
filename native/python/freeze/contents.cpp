#include "native/python/freeze/contents.h"

#include "core/files/file_io.h"
#include "core/targets/targets.h"
#include "native/python/freeze/archive_reader.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <filesystem>

namespace gccai::freeze {
namespace {

struct FolderListing {
    QString root;
    PathFilter skips;
    QStringList files;
    qsizetype entries = 0; ///< Folders count too, since links can multiply them.

    /// `above` holds the real paths of the folders that lead here.
    Outcome<> add(const QString& prefix, QStringList above) {
        const QDir folder(root + '/' + prefix);
        if (above.contains(folder.canonicalPath())) {
            return Done{};
        }
        if (!folder.isReadable()) {
            return failure(QString("Cannot read the folder %1.").arg(folder.path()));
        }
        above << folder.canonicalPath();
        const QDir::Filters all = QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot;
        for (const QFileInfo& entry : folder.entryInfoList(all, QDir::Unsorted)) {
            const QString path = prefix + entry.fileName();
            if (++entries > mostFilesInFolder) {
                return failure(QString("%1 holds more than %2 files and folders, the limit.")
                                   .arg(root, QString::number(mostFilesInFolder)));
            }
            if (entry.fileName() == "__pycache__" || (skips && skips(path))) {
                continue;
            }
            if (entry.isFile()) {
                files << path;
            } else if (const Outcome<> listed = add(path + '/', above); !listed) {
                return listed;
            }
        }
        return Done{};
    }
};

} // namespace

BundleFile BundleFile::copyOf(const QString& source) {
    return {.source = source, .isExecutable = QFile::permissions(source).testFlag(QFile::ExeOwner)};
}

Outcome<QByteArray> BundleFile::read() const {
    return isCopy() ? readFile(source, mostUnpackedBytes) : bytes;
}

// Not `QFile::copy`, which waits for the disk after each file.
Outcome<> BundleFile::write(const QString& path) const {
    namespace fs = std::filesystem;
    const fs::path destination = path.toStdString();
    std::error_code error;
    fs::create_directories(destination.parent_path(), error);
    if (!link.isEmpty()) {
        fs::create_symlink(link.toStdString(), destination, error);
    } else if (isCopy()) {
        fs::copy_file(source.toStdString(), destination, error);
    } else if (const Outcome<> written = writeCacheFile(path, bytes); !written) {
        return written;
    }
    if (!error && link.isEmpty()) {
        fs::permissions(destination, static_cast<fs::perms>(isExecutable ? 0755 : 0644), error);
    }
    if (error) {
        return failure(QString("Cannot put %1 into the bundle: %2.")
                           .arg(isCopy() ? source : path, error.message().c_str()));
    }
    return Done{};
}

Outcome<QStringList> filesUnder(const QString& folder, const PathFilter& skips) {
    FolderListing listing{folder, skips};
    const Outcome<> listed = listing.add({}, {});
    listing.files.sort();
    return listed ? Outcome(listing.files) : listed.problem();
}

Outcome<> addTree(Contents& contents, const QString& place, const QString& source,
                  const PathFilter& skips) {
    const Outcome<QStringList> files =
        QFileInfo(source).isDir() ? filesUnder(source, skips) : QStringList{""};
    if (!files) {
        return files.problem();
    }
    for (const QString& file : *files) {
        const QString rest = file.isEmpty() ? file : '/' + file;
        if (!contents.contains(place + rest)) {
            contents.insert(place + rest, BundleFile::copyOf(source + rest));
        }
    }
    return Done{};
}

bool isHiddenPath(const QString& path) {
    return path.section('/', -1).startsWith('.');
}

QString moduleOfFile(const QString& path) {
    static const QRegularExpression form("^([^.]+?)(/__init__)?(\\.pyc?|(\\.[^./]+)?\\.(so|pyd))$");
    return form.match(path).captured(1).replace('/', '.');
}

bool isWithinModule(const QString& module, const QString& package) {
    return module.startsWith(package) &&
           (module.size() == package.size() || module[package.size()] == '.');
}

Outcome<> checkNames(const Contents& contents, const QString& target) {
    static const QRegularExpression refusedByWindows(
        "[<>:\"\\\\|?*\\x00-\\x1F]|[. ](/|$)|/(con|prn|aux|nul|com[1-9]|lpt[1-9])([./]|$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression refusedBySeal("[\\x00-\\x1F]");
    if (!isForWindows(target) && !isForMacOs(target)) {
        return Done{};
    }
    QHash<QString, QString> byFoldedName;
    for (const QString& place : contents.keys()) {
        if (place.contains(isForWindows(target) ? refusedByWindows : refusedBySeal)) {
            return failure(QString("%1 is not a name that %2 can hold.").arg(place, target));
        }
        QString& first = byFoldedName[place.toCaseFolded()];
        if (!first.isEmpty()) {
            return failure(QString("%1 and %2 differ only in case, and would be one file on %3.")
                               .arg(first, place, target));
        }
        first = place;
    }
    return Done{};
}

Outcome<> writeContents(const Contents& contents, const QString& folder, JobContext& job) {
    constexpr int filesBetweenReports = 500;
    int done = 0;
    for (auto file = contents.begin(); file != contents.end(); ++file) {
        if (done++ % filesBetweenReports == 0) {
            job.report({done, static_cast<int>(contents.size()), "Copying files"});
        }
        if (const Outcome<> written =
                job.stopRequested() ? cancellation() : file->write(folder + '/' + file.key());
            !written) {
            return written;
        }
    }
    return Done{};
}

QString someOf(const QStringList& names) {
    constexpr qsizetype mostShown = 3;
    const QString shown = names.mid(0, mostShown).join(", ");
    return names.size() <= mostShown
               ? shown
               : shown + QString(" and %1 more").arg(names.size() - mostShown);
}

} // namespace gccai::freeze
