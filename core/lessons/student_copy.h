#pragma once

// The views work on a copy of a lesson's files, which the student may edit and repair.

#include "core/lessons/lesson.h"

namespace gccai {

struct StudentCopy {
    QString folder;
    QStringList changedFiles; ///< By name: those that are no longer as the lesson has them.
};

/// In the user's data folder. Each version of a lesson has its own.
QString studentFolderOf(const Lesson& lesson);

/// Writes the files that `folder` lacks, and the one called `restored`. Others keep their edits.
Outcome<StudentCopy> copyLesson(const Lesson& lesson, const QString& folder,
                                const QString& restored = {});

} // namespace gccai
