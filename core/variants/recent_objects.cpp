#include "core/variants/recent_objects.h"

#include <QFile>

namespace gccai {

bool RecentObjects::restore(std::size_t unit, const QString& key, const QString& path) {
    const std::scoped_lock lock(mutex_);
    if (!keys_[unit].removeOne(key)) {
        return false;
    }
    keys_[unit].append(key);
    return QFile::copy(fileOf(unit, key), path);
}

void RecentObjects::keep(std::size_t unit, const QString& key, const QString& path) {
    constexpr qsizetype keptForEachUnit = 8;
    const std::scoped_lock lock(mutex_);
    QStringList& keys = keys_[unit];
    if (QFile::copy(path, fileOf(unit, key))) {
        keys.append(key);
    }
    if (keys.size() > keptForEachUnit) {
        QFile::remove(fileOf(unit, keys.takeFirst()));
    }
}

QString RecentObjects::fileOf(std::size_t unit, const QString& key) const {
    return folder_.filePath(QString("%1-%2").arg(unit).arg(key));
}

} // namespace gccai
