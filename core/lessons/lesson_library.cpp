#include "core/lessons/lesson_library.h"

#include "core/files/file_io.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai {
namespace {

constexpr qsizetype mostLessonFiles = 200;

/// A number in front of a folder's name only orders it.
QString nameOfLessonIn(const QString& folder) {
    static const QRegularExpression order("^[0-9]+-(?=.)");
    return QDir(folder).dirName().remove(order);
}

QStringList lessonFolders() {
    QStringList folders;
    for (const QString& parent : {QString(":/lessons"), userLessonsFolder()}) {
        for (const QFileInfo& folder :
             QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            folders << folder.filePath();
        }
    }
    return folders;
}

/// Hidden files and subfolders are no part of a lesson, so it cannot bring a workspace along.
Outcome<QMap<QString, QByteArray>> readLessonFiles(const QString& folder) {
    const QFileInfoList entries = QDir(folder).entryInfoList(QDir::Files);
    if (entries.size() > mostLessonFiles) {
        return failure(folder + " has more than the 200 files that a lesson may have.");
    }
    QMap<QString, QByteArray> files;
    for (const QFileInfo& entry : entries) {
        if (entry.isSymLink() && !isInside(resolvePath(entry.filePath()), resolvePath(folder))) {
            return failure(entry.filePath() + " is a link that leads out of the lesson's folder.");
        }
        const Outcome<QByteArray> bytes = readFile(entry.filePath(), mebibyte);
        if (!bytes) {
            return bytes.problem();
        }
        files.insert(entry.fileName(), *bytes);
    }
    return files;
}

Outcome<QString> markdownIn(const QString& folder) {
    const QStringList names = QDir(folder).entryList({"*.md"}, QDir::Files);
    const qsizetype chosen = names.size() == 1 ? 0 : names.indexOf("lesson.md");
    if (chosen < 0) {
        return failure(folder + " needs one Markdown file, or one that is called lesson.md.");
    }
    return folder + '/' + names[chosen];
}

Outcome<Lesson> readLesson(const QString& path) {
    const QFileInfo given(path);
    const QString folder = given.isDir() ? path : given.path();
    const Outcome<QString> markdown = given.isDir() ? markdownIn(folder) : path;
    Outcome<QMap<QString, QByteArray>> files =
        markdown ? readLessonFiles(folder) : markdown.problem();
    const Outcome<QString> text = files ? readTextFile(*markdown, mebibyte) : files.problem();
    if (!text) {
        return text.problem();
    }
    files->remove(QFileInfo(*markdown).fileName());
    Outcome<Lesson> lesson = parseLesson(*text, *markdown, files->keys());
    if (lesson) {
        QStringList parts{sha256(text->toUtf8())};
        for (auto file = files->begin(); file != files->end(); ++file) {
            parts << file.key() << sha256(file.value());
        }
        lesson->name = nameOfLessonIn(folder);
        lesson->files = *files;
        lesson->digest = sha256(parts.join('/').toUtf8());
    }
    return lesson;
}

} // namespace

QString userLessonsFolder() {
    return userDataDirectory() + "/lessons";
}

LessonLibrary loadLessonLibrary() {
    LessonLibrary library;
    for (const QString& folder : lessonFolders()) {
        if (Outcome<Lesson> lesson = readLesson(folder)) {
            const auto shipped = std::ranges::find(library.lessons, lesson->name, &Lesson::name);
            (shipped == library.lessons.end() ? library.lessons.emplace_back() : *shipped) =
                std::move(*lesson);
        } else {
            library.problems << lesson.problem().message;
        }
    }
    return library;
}

Outcome<Lesson> loadLesson(const QString& nameOrPath) {
    const QStringList folders = lessonFolders();
    QStringList names;
    std::ranges::transform(folders, std::back_inserter(names), nameOfLessonIn);
    // The last, so that a teacher's version stands in for a shipped one.
    if (const qsizetype index = names.lastIndexOf(nameOrPath); index >= 0) {
        return readLesson(folders[index]);
    }
    if (!QFileInfo::exists(nameOrPath)) {
        return failure(QString("There is no lesson, folder or file \"%1\". The lessons are: %2.")
                           .arg(nameOrPath, names.join(", ")));
    }
    return readLesson(resolvePath(nameOrPath));
}

} // namespace gccai
