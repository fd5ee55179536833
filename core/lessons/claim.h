#pragma once

#include "core/lessons/lesson_line.h"

#include <QStringList>

#include <optional>

namespace gccai {

/// A statement about what a step shows, such as `after tree-ccp1 has "return 42"`.
struct Claim {
    enum class Verb { Is, Has, Lacks, Matches, Above, Below };

    LessonLine line;
    QStringList subject;
    Verb verb = Verb::Is;
    QString value;
    std::optional<int> times; ///< For `has`: exactly so often.

    /// Whether it is true of `fact`, the text that its subject stands for.
    [[nodiscard]] bool holdsFor(const QString& fact) const;
};

Outcome<Claim> parseClaim(const LessonLine& line);

} // namespace gccai
