#pragma once

// Lists and unpacks wheels and runtimes. Both functions refuse, by name, an entry or a link that
// leads outside the archive's own folder, and an archive that is past the reader's limits.

#include "core/archive/archive_reader.h"
#include "core/jobs/job_context.h"

#include <QRegularExpression>

namespace gccai::freeze {

inline constexpr qint64 largestMetadata = 32 * mebibyte;

struct ArchiveIndex {
    QStringList files;               ///< Links too, but no folders.
    QMap<QString, QByteArray> texts; ///< The contents of those that were asked for.
};

Outcome<ArchiveIndex> indexArchive(const QString& path, const QRegularExpression& wanted);

/// `folder` is made, and must not hold anything yet.
Outcome<> unpackArchive(const QString& path, const QString& folder, const JobContext& job);

} // namespace gccai::freeze
