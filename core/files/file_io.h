#pragma once

#include "core/jobs/outcome.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

namespace gccai {

inline constexpr qint64 mebibyte = qint64{1024} * 1024;

/// Reads a regular file whole. One larger than `sizeLimit` is refused before it is read.
Outcome<QByteArray> readFile(const QString& path, qint64 sizeLimit = 256 * mebibyte);

/// As `readFile`, decoded from UTF-8 without its byte-order mark.
Outcome<QString> readTextFile(const QString& path, qint64 sizeLimit);

/// Replaces the file in one step, synced to disk: it holds the old bytes or the new, never a mix.
Outcome<> writeFile(const QString& path, const QByteArray& bytes);

/// As `writeFile`, for what can be made again: it creates the folders, and does not wait for
/// the disk.
Outcome<> writeCacheFile(const QString& path, const QByteArray& bytes);

/// In lower-case hexadecimal.
QString sha256(const QByteArray& bytes);

/// The `sha256` of its bytes; empty if it cannot be read.
QString digestOfFile(const QString& path);

/// The `sha256` of each file that can be read, by its path.
QMap<QString, QString> digestsOf(QStringList paths);

/// `path` made absolute from `base`, with links resolved if it exists.
QString resolvePath(const QString& path, const QString& base = {});

/// Does that to each of the paths that is not empty.
void resolveGiven(std::initializer_list<QString*> paths, const QString& base = {});

/// Whether `path` is `folder`, or lies below it. Both must be resolved.
bool isInside(const QString& path, const QString& folder);

/// `path` relative to `root` if it lies inside, and otherwise unchanged.
QString displayPath(const QString& path, const QString& root);

/// A folder for this user's data that can be made again, shared by both programs.
QString userCacheDirectory();

/// The same, for what must be kept.
QString userDataDirectory();

} // namespace gccai
