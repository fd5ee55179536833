#pragma once

// Reads zip and tar files that nobody vouches for. Both functions refuse, by name, an entry or a
// link that leads outside the archive's own folder, and an archive that is past the limits.

#include "core/files/file_io.h"
#include "core/jobs/job_context.h"

#include <QRegularExpression>

namespace gccai::freeze {

inline constexpr qint64 mostArchiveEntries = 200'000;
inline constexpr qsizetype longestEntryName = 1024;
inline constexpr qint64 mostUnpackedBytes = 16 * 1024 * mebibyte;

/// An archive may unpack to this many times its size, or to `harmlessBytes` if that is more.
inline constexpr qint64 mostExpansion = 200;
inline constexpr qint64 harmlessBytes = 256 * mebibyte;

inline constexpr qint64 largestMetadata = 32 * mebibyte;

struct ArchiveIndex {
    QStringList files;               ///< Links too, but no folders.
    QMap<QString, QByteArray> texts; ///< The contents of those that were asked for.
};

Outcome<ArchiveIndex> indexArchive(const QString& path, const QRegularExpression& wanted);

/// `folder` is made, and must not hold anything yet.
Outcome<> unpackArchive(const QString& path, const QString& folder, const JobContext& job);

} // namespace gccai::freeze
