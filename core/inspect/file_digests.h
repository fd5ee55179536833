#pragma once

#include "core/files/json_fwd.h"

#include <QHash>
#include <QString>

#include <chrono>
#include <mutex>
#include <optional>

namespace gccai {

/// A file's contents at one moment.
struct FileVersion {
    QString path;
    QString stamp; ///< Size, inode and times. While it stays the same, so does the digest.
    QString sha256;
    std::chrono::system_clock::time_point changed; ///< Not stored.
};

/// Hashes each version of a file once, for all threads.
class FileDigests {
public:
    /// Nothing if the file cannot be read.
    std::optional<FileVersion> current(const QString& path);

    /// Whether the file still holds those contents. It is read only if its stamp differs.
    bool isCurrent(const FileVersion& version);

private:
    std::mutex mutex_;
    QHash<QString, FileVersion> known_;
};

void to_json(Json& json, const FileVersion& version);
void from_json(const Json& json, FileVersion& version);

} // namespace gccai
