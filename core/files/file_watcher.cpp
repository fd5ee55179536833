#include "core/files/file_watcher.h"

#include <QDir>

namespace gccai {

FileWatcher::FileWatcher(std::function<bool(const QString&)> matters)
    : matters_(std::move(matters)) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(std::chrono::milliseconds(120));
    connect(&quiet_, &QTimer::timeout, this, &FileWatcher::settle);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        fileWasTouched_ = true;
        watcher_.removePath(file); // The watch may be on a file that a rename has replaced.
        touchedFolders_.insert(QFileInfo(file).path());
        quiet_.start();
    });
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this](const QString& folder) {
        touchedFolders_.insert(folder);
        if (!quiet_.isActive()) { // A build that keeps writing here must not put a change off.
            quiet_.start();
        }
    });
}

void FileWatcher::watch(const QStringList& files) {
    QStringList added;
    for (const QString& file : files) {
        const QString path = file.left(std::max<qsizetype>(1, file.lastIndexOf('/')));
        if (!folders_.contains(path)) {
            folders_[path].names = namesThatMatter(path);
            added.append(path);
        }
        if (!folders_[path].files.contains(file)) {
            folders_[path].files.insert(file);
            added.append(file);
        }
    }
    if (!added.isEmpty()) {
        watcher_.addPaths(added);
    }
}

void FileWatcher::clear() {
    if (const QStringList paths = watcher_.files() + watcher_.directories(); !paths.isEmpty()) {
        watcher_.removePaths(paths);
    }
    folders_.clear();
    touchedFolders_.clear();
    fileWasTouched_ = false;
}

void FileWatcher::settle() {
    bool anyChange = std::exchange(fileWasTouched_, false);
    const QStringList watchedList = watcher_.files();
    const QSet<QString> watched(watchedList.begin(), watchedList.end());
    for (const QString& path : std::exchange(touchedFolders_, {})) {
        Folder& folder = folders_[path];
        for (const QString& file : folder.files - watched) {
            anyChange = (QFile::exists(file) && watcher_.addPath(file)) || anyChange;
        }
        const QStringList names = namesThatMatter(path);
        anyChange = std::exchange(folder.names, names) != names || anyChange;
    }
    if (anyChange) {
        emit changed();
    }
}

QStringList FileWatcher::namesThatMatter(const QString& folder) const {
    QStringList names = matters_ ? QDir(folder).entryList(QDir::Files) : QStringList();
    names.removeIf([this](const QString& name) { return !matters_(name); });
    return names;
}

} // namespace gccai
