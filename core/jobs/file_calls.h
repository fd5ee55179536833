#pragma once

#include <QFileDevice>

#include <chrono>
#include <optional>

// What Linux can do with a file, and neither Qt nor the standard library can.

namespace gccai {

struct FileStatus {
    qint64 size = 0;
    quint64 inode = 0;
    std::chrono::nanoseconds changed{}; ///< The last change of its contents or status, from 1970.
};

std::optional<FileStatus> statusOfFile(const QString& path);

/// Has no effect for someone who may not give files away.
void giveFileTo(const QFileDevice& file, uint owner, uint group);

/// False if someone else holds the lock. It lasts while `file` is open, and the kernel frees it if
/// this process is killed. Where the file system has no locks, everyone gets it.
[[nodiscard]] bool tryToLockFile(const QFileDevice& file);

/// Swaps two names in one step. A failure sets `errno`: to `EINVAL` if the file system cannot.
[[nodiscard]] bool exchangeNames(const QString& first, const QString& second);

} // namespace gccai
