#include "core/files/scratch_folder.h"

#include "core/files/file_io.h"

namespace gccai {

Outcome<> ScratchFolder::check() const {
    if (folder_.isValid()) {
        return Done{};
    }
    return failure(
        QString("Cannot make a temporary folder in %1: %2. TMPDIR chooses another place.")
            .arg(QDir::tempPath(), folder_.errorString()));
}

QString ScratchFolder::path() const {
    return folder_.isValid() ? folder_.path() : "/dev/null/no-temporary-folder";
}

Outcome<> ScratchFolder::write(const QString& name, const QByteArray& bytes) const {
    return folder_.isValid() ? writeCacheFile(filePath(name), bytes) : check();
}

} // namespace gccai
