#include "core/jobs/folder_lock.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>

namespace gccai {
namespace {

Descriptor lockFolder(const QString& path, int manner) {
    Descriptor folder(open(QFile::encodeName(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    while (folder.isOpen() && flock(folder.number(), manner) != 0) {
        if (errno != EINTR) {
            return {};
        }
    }
    return folder;
}

} // namespace

Descriptor shareFolder(const QString& path) {
    return lockFolder(path, LOCK_SH);
}

Descriptor tryToHaveFolderAlone(const QString& path) {
    return lockFolder(path, LOCK_EX | LOCK_NB);
}

} // namespace gccai
