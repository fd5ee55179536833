#pragma once

#include <QFileSystemWatcher>
#include <QHash>
#include <QSet>
#include <QTimer>

#include <functional>

namespace gccai {

/// Tells once, after a burst of writes, that watched files changed, however an editor saves:
/// in place, by renaming a draft over the file, or by deleting it first.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    /// A new file beside a watched one counts as a change if `matters` says so of its name.
    explicit FileWatcher(std::function<bool(const QString& name)> matters = {});

    void watch(const QStringList& files);
    void clear();

signals:
    void changed();

private:
    struct Folder {
        QSet<QString> files;
        QStringList names; ///< Of the entries that matter.
    };

    void settle();
    [[nodiscard]] QStringList namesThatMatter(const QString& folder) const;

    std::function<bool(const QString&)> matters_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
    QHash<QString, Folder> folders_;
    QSet<QString> touchedFolders_;
    bool fileWasTouched_ = false;
};

} // namespace gccai
