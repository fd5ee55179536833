#pragma once

#include "core/lessons/lesson.h"

#include <QTextBrowser>

namespace gccai {

/// A lesson's Markdown. It shows HTML as text, follows no link, and loads nothing but the lesson's
/// own PNG files.
class LessonText : public QTextBrowser {
    Q_OBJECT

public:
    LessonText();

    void showTitlePage(const Lesson& lesson, const QString& keys);
    void showStep(const Lesson& lesson, const LessonStep& step, bool showsAnswer);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Section {
        QString heading; ///< Plain text.
        QString markdown;
        QColor tint;
    };

    void showSections();
    void appendSection(QTextCursor& cursor, const Section& section);
    void scrollToAnswer();

    QMap<QString, QByteArray> files_;
    QString title_;
    QString prose_;
    QString question_;
    QString answer_;
};

} // namespace gccai
