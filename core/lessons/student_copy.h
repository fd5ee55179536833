#pragma once

// The views work on a copy of a lesson's files, which the student may edit and repair.

#include "core/lessons/lesson.h"

namespace gccai {

/// In the user's data folder. Each version of a lesson has its own.
QString studentFolderOf(const Lesson& lesson);

/// Writes the files that `folder` lacks, and the one called `restored`. Others keep their edits.
/// Returns the folder's resolved path.
Outcome<QString> copyLesson(const Lesson& lesson, const QString& folder,
                            const QString& restored = {});

/// Whether the copy of the file of that name is no longer as the lesson has it.
bool differsFromLesson(const Lesson& lesson, const QString& folder, const QString& name);

} // namespace gccai
