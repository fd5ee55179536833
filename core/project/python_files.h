#pragma once

// Python is no part of what GCC compiles. This finds it in a project, for Native mode.

#include <QStringList>

namespace gccai {

bool isPythonFile(const QString& path);

struct PythonFiles {
    QStringList paths;  ///< Sorted, with the shallower ones first.
    bool isAll = false; ///< The project has some, and certainly has nothing for GCC.

    /// The one to start with. There must be one.
    [[nodiscard]] QString mainFile() const;
};

/// Of the file or folder at `path`. It is quick enough for the window's own thread, since it gives
/// up after 5,000 entries. Hidden folders, environments and frozen bundles are left out.
PythonFiles findPythonFiles(const QString& path);

} // namespace gccai
