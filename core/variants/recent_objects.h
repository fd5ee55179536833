#pragma once

#include "core/files/scratch_folder.h"

#include <QHash>

#include <mutex>

namespace gccai {

/// The last few objects that each unit gave, by a digest of how it was compiled. For any thread.
class RecentObjects {
public:
    /// Puts the object at `path`, if it is still here.
    bool restore(std::size_t unit, const QString& key, const QString& path);
    void keep(std::size_t unit, const QString& key, const QString& path);

private:
    [[nodiscard]] QString fileOf(std::size_t unit, const QString& key) const;

    ScratchFolder folder_;
    QHash<std::size_t, QStringList> keys_; ///< The last used comes last.
    std::mutex mutex_;
};

} // namespace gccai
