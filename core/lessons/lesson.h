#pragma once

#include "core/lessons/claim.h"
#include "core/lessons/scene.h"

namespace gccai {

/// Its texts are Markdown, apart from the title.
struct LessonStep {
    int line = 0; ///< Of its heading.
    QString title;
    QString prose;
    QString question;
    QString answer;
    Scene scene;
    std::vector<Claim> claims;
};

struct Lesson {
    QString name;
    QString path; ///< Of its Markdown file.
    QString title;
    QString introduction;
    std::vector<LessonStep> steps;
    QMap<QString, QByteArray> files; ///< The others in its folder, by name.
    QString digest;                  ///< Of all of it.

    [[nodiscard]] bool isShipped() const { return path.startsWith(":/"); }
};

/// Gives the title, introduction and steps. A failure starts with "PATH:LINE: ".
Outcome<Lesson> parseLesson(const QString& text, const QString& path, const QStringList& files);

} // namespace gccai
