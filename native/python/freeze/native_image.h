#pragma once

// What an ELF, PE or Mach-O file is for, and which shared libraries it needs.

#include <QStringList>
#include <QVersionNumber>

namespace gccai::freeze {

struct NativeImage {
    /// As `knownTargets` spells them; several for a universal Mach-O file. Empty for any other
    /// file.
    QStringList targets;
    QStringList needed;
    QStringList searchPaths; ///< An ELF file's own, as written: they may hold `$ORIGIN`.
    QVersionNumber glibc;    ///< The newest version that it takes a symbol from.
};

NativeImage readNativeImage(const QString& path);

} // namespace gccai::freeze
