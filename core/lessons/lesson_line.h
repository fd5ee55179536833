#pragma once

#include "core/jobs/outcome.h"

#include <vector>

namespace gccai {

/// A line of a lesson's Markdown file.
struct LessonLine {
    int number = 0;
    QString text;

    /// "12: MESSAGE". The parser puts the file's name in front.
    [[nodiscard]] Problem mistake(const QString& message) const {
        return failure(QString::number(number) + ": " + message);
    }
};

using LessonLines = std::vector<LessonLine>;

} // namespace gccai
