#pragma once

// The CPython that a bundle carries. One of this machine is asked about itself. One that is given
// as a folder or an archive is never run, since it may be for another machine.

#include "native/python/freeze/contents.h"
#include "native/python/freeze/freeze_job.h"

namespace gccai::freeze {

struct Runtime {
    QString target;
    int minor = 0;
    int micro = 0;
    QString abiFlags;
    QMap<QString, QString> markers;
    QStringList builtinModules;

    QString askedInterpreter; ///< Empty for a runtime that was given.
    QString givenFolder;      ///< Empty for one that was asked.
    QString prefix;
    QString executable;
    QStringList siteFolders;    ///< Where its distributions are installed, in the order of search.
    QStringList libraryFolders; ///< Where its own shared libraries may be.

    QString libraryPlace; ///< Of the standard library, as "python/lib/python3.11".
    Contents files;       ///< The interpreter and the standard library, without CPython's tests.
    QString testFolder;   ///< Those tests; empty if it has none.

    [[nodiscard]] QString shortVersion() const { return QString("3.%1").arg(minor); }

    [[nodiscard]] QString version() const { return QString("3.%1.%2").arg(minor).arg(micro); }

    [[nodiscard]] QString executablePlace() const;
    [[nodiscard]] QString extensionPlace() const;
    [[nodiscard]] QString sharedLibraryPlace() const;

    [[nodiscard]] QString sitePlace() const { return libraryPlace + "/site-packages"; }

    /// Whether the standard library has that top-level module.
    [[nodiscard]] bool hasModule(const QString& name) const;
};

/// An archive is unpacked under `scratch`.
Outcome<Runtime> findRuntime(const FreezeRequest& request, const QString& scratch, JobContext& job);

/// Adds the interpreter, the standard library in that folder, and its extension modules.
Outcome<> listRuntimeFiles(Runtime& runtime, const QString& standardLibrary,
                           const QString& extensions);

} // namespace gccai::freeze
