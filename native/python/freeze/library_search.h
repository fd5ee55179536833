#pragma once

#include "native/python/freeze/runtime.h"

#include <QFileInfo>

namespace gccai::freeze {

/// Looks for a shared library much as the target's loader would. It looks on this machine only if
/// the runtime is this machine's.
class LibrarySearch {
public:
    LibrarySearch(const Runtime& runtime, const JobContext& job);

    /// Whether it must be the target's own: the C library, a graphics driver, or part of Windows
    /// or macOS.
    [[nodiscard]] bool belongsToSystem(const QString& name) const;

    /// Its path, or empty. `firstFolders` are searched before the usual ones.
    [[nodiscard]] QString find(const QString& name, const QStringList& firstFolders = {}) const;

    /// Those that the library at `path` is known to load from its own folder as it runs.
    static QFileInfoList companionsOf(const QString& path);

private:
    const Runtime& runtime_;
    QStringList folders_;
    QMap<QString, QStringList> cached_; ///< What ldconfig knows, by name.
};

} // namespace gccai::freeze
