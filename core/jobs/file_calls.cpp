#include "core/jobs/file_calls.h"

#include <QFile>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

namespace gccai {

std::optional<FileStatus> statusOfFile(const QString& path) {
    struct stat status {};
    if (stat(QFile::encodeName(path), &status) != 0) {
        return std::nullopt;
    }
    return FileStatus{.size = status.st_size,
                      .inode = status.st_ino,
                      .changed = std::chrono::seconds(status.st_ctim.tv_sec) +
                                 std::chrono::nanoseconds(status.st_ctim.tv_nsec)};
}

void giveFileTo(const QFileDevice& file, uint owner, uint group) {
    std::ignore = fchown(file.handle(), owner, group);
}

bool tryToLockFile(const QFileDevice& file) {
    return flock(file.handle(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool exchangeNames(const QString& first, const QString& second) {
    return renameat2(AT_FDCWD, QFile::encodeName(first), AT_FDCWD, QFile::encodeName(second),
                     RENAME_EXCHANGE) == 0;
}

} // namespace gccai
