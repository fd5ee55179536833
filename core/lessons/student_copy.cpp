#include "core/lessons/student_copy.h"

#include "core/files/file_io.h"

#include <QFile>

namespace gccai {

QString studentFolderOf(const Lesson& lesson) {
    return userDataDirectory() + "/lesson-work/" + lesson.name + '-' + lesson.digest.left(16);
}

Outcome<QString> copyLesson(const Lesson& lesson, const QString& folder, const QString& restored) {
    for (auto file = lesson.files.begin(); file != lesson.files.end(); ++file) {
        const QString path = folder + '/' + file.key();
        if (QFile::exists(path) && file.key() != restored) {
            continue;
        }
        if (const Outcome<> written = writeCacheFile(path, file.value()); !written) {
            return written.problem();
        }
    }
    return resolvePath(folder);
}

bool differsFromLesson(const Lesson& lesson, const QString& folder, const QString& name) {
    const Outcome<QByteArray> kept = readFile(folder + '/' + name);
    return !kept || *kept != lesson.files.value(name);
}

} // namespace gccai
