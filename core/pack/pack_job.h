#pragma once

#include "core/pack/manifest.h"

namespace gccai::pack {

struct PackRequest {
    QString run; ///< Its folder.
    QString output;
    QStringList added;         ///< More files and folders to bring.
    bool acceptsNewer = false; ///< Files that were saved after the run, and have no digest in it.
    bool trustsRun = false;    ///< It came in a pack, and its compiler may still be run.

    [[nodiscard]] QString commandLine() const;
};

struct PackResult {
    QString file;
    QString sha256;
    qint64 bytes = 0;
    Manifest manifest;

    /// A heading, and a row for each file.
    [[nodiscard]] QList<QStringList> table() const;

    /// What was left out, and then what was written.
    [[nodiscard]] QString summary() const;
};

/// Writes the run and all that repeating it needs as one file, which has the same bytes each time.
/// It refuses, by name, files that have changed since the run.
Outcome<PackResult> packRun(const PackRequest& request, JobContext& job);

} // namespace gccai::pack
