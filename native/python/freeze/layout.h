#pragma once

#include "core/jobs/outcome.h"

namespace gccai::freeze {

/// Where things go, as paths from the output folder.
struct Layout {
    QString name;          ///< The program's.
    QString launcher;      ///< "app", "app.exe" or "app.app/Contents/MacOS/app".
    QString privateFolder; ///< Where places start: "_bundle" or "app.app/Contents/Resources".
    QString contents;      ///< On macOS, the application's Contents folder.

    static Outcome<Layout> choose(const QString& script, const QString& output,
                                  const QString& target);
};

inline constexpr auto usualPrivateFolder = "_bundle";

} // namespace gccai::freeze
