#include "core/lessons/student_copy.h"

#include "core/files/file_io.h"

#include <QFile>
#include <QStandardPaths>

namespace gccai {

QString studentFolderOf(const Lesson& lesson) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/gcc-ai/lesson-work/" + lesson.name + '-' + lesson.digest.left(16);
}

Outcome<StudentCopy> copyLesson(const Lesson& lesson, const QString& folder,
                                const QString& restored) {
    QStringList changed;
    for (auto file = lesson.files.begin(); file != lesson.files.end(); ++file) {
        const QString path = folder + '/' + file.key();
        if (QFile::exists(path) && file.key() != restored) {
            const Outcome<QByteArray> kept = readFile(path);
            changed += kept && *kept == file.value() ? QStringList() : QStringList{file.key()};
        } else if (const Outcome<> written = writeCacheFile(path, file.value()); !written) {
            return written.problem();
        }
    }
    return StudentCopy{resolvePath(folder), changed};
}

} // namespace gccai
