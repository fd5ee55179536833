#pragma once

// What a bundle will hold, before any of it is written. A "place" is a path from the bundle's
// private folder, such as "python/lib/python3.11/os.py" or "program/app.py".

#include "core/jobs/job_context.h"

namespace gccai::freeze {

inline constexpr qsizetype mostFilesInFolder = 200'000;

/// A link, or a copy of its source, unless it has `bytes` of its own.
struct BundleFile {
    QString source;
    QString link;
    QByteArray bytes;
    bool isExecutable = false;

    static BundleFile copyOf(const QString& source);

    [[nodiscard]] bool isCopy() const { return !source.isEmpty() && bytes.isEmpty(); }

    [[nodiscard]] Outcome<QByteArray> read() const;
    [[nodiscard]] Outcome<> write(const QString& path) const;
};

using Contents = QMap<QString, BundleFile>;

/// Is given a path from the folder that is listed, and says whether to pass over it.
using PathFilter = std::function<bool(const QString& path)>;

/// Sorted relative paths, without `__pycache__`. Links are followed, but not round in circles.
Outcome<QStringList> filesUnder(const QString& folder, const PathFilter& skips = {});

/// `source` may be a file too. A place that is taken keeps what it has.
Outcome<> addTree(Contents& contents, const QString& place, const QString& source,
                  const PathFilter& skips = {});

bool isHiddenPath(const QString& path);

/// "a/b/__init__.py" and "a/b.cpython-311-darwin.so" are both "a.b". Empty if it is no module.
QString moduleOfFile(const QString& path);

/// Whether `module` is `package`, or lies in it.
bool isWithinModule(const QString& module, const QString& package);

/// Refuses names that the target's file system would refuse, or take for the same.
Outcome<> checkNames(const Contents& contents, const QString& target);

Outcome<> writeContents(const Contents& contents, const QString& folder, JobContext& job);

/// "a, b, c and 4 more".
QString someOf(const QStringList& names);

} // namespace gccai::freeze
