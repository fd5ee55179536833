#pragma once

#include "core/jobs/outcome.h"

#include <QMap>
#include <QStringList>

namespace gccai {

struct TreeFile {
    QByteArray bytes;
    bool isExecutable = false;
};

/// By relative path.
using SourceTree = QMap<QString, TreeFile>;

/// Without hidden files. It refuses more than 20,000 files or 500 MiB.
Outcome<SourceTree> readSourceTree(const QString& folder);
Outcome<> writeSourceTree(const SourceTree& tree, const QString& folder);

/// Of the paths and the bytes.
QString digestOf(const SourceTree& tree);

/// The paths that match, pattern by pattern and in order within each. A pattern that matches
/// nothing is a failure.
Outcome<QStringList> pathsMatching(const QStringList& patterns, const SourceTree& tree);

/// The C source of selfcc's runtime pack, from the C files under `folder`. CMake writes the same
/// for the build of selfcc.
QByteArray runtimePackOf(const SourceTree& tree, const QString& folder);

} // namespace gccai
