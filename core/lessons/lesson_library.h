#pragma once

#include "core/lessons/lesson.h"

namespace gccai {

struct LessonLibrary {
    std::vector<Lesson> lessons; ///< The shipped ones, then the user's, each by their folders.
    QStringList problems;        ///< One for each folder that could not be read.
};

/// Each folder in it is a lesson.
QString userLessonsFolder();

LessonLibrary loadLessonLibrary();

/// By its name in the library, or else by the path of its folder or its Markdown file.
Outcome<Lesson> loadLesson(const QString& nameOrPath);

} // namespace gccai
