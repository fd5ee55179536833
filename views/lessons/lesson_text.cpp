#include "views/lessons/lesson_text.h"

#include "views/common/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextFrame>

namespace gccai {
namespace {

/// Code keeps to the size of the prose, and wraps, since the dock is narrow.
void fitCodeIn(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
    QTextCursor all(&document);
    all.select(QTextCursor::Document);
    QTextCharFormat size;
    size.setFontPointSize(document.defaultFont().pointSizeF());
    all.mergeCharFormat(size);
}

} // namespace

LessonText::LessonText() {
    setAccessibleName("Lesson");
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(8);
    document()->setIndentWidth(28);
}

void LessonText::showTitlePage(const Lesson& lesson, const QString& keys) {
    showStep(lesson, {.title = lesson.title, .prose = lesson.introduction + "\n\n" + keys}, false);
}

void LessonText::showStep(const Lesson& lesson, const LessonStep& step, bool showsAnswer) {
    files_ = lesson.files;
    title_ = step.title;
    prose_ = step.prose;
    question_ = step.question;
    answer_ = showsAnswer ? step.answer : QString();
    showSections();
}

QVariant LessonText::loadResource(int /*type*/, const QUrl& name) {
    // Given nothing, Qt would look on the disk by itself.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    const QImage picture = QImage::fromData(files_.value(name.toString()), "PNG");
    return picture.isNull() ? blank : picture;
}

void LessonText::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        showSections();
    }
}

void LessonText::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    scrollToAnswer();
}

void LessonText::showSections() {
    document()->clear();
    QTextCursor cursor(document());
    appendSection(cursor, {title_, prose_});
    if (!question_.isEmpty()) {
        appendSection(cursor, {"Predict", question_, colors().accent});
    }
    if (!answer_.isEmpty()) {
        appendSection(cursor, {"Answer", answer_, colors().good});
    }
    moveCursor(QTextCursor::Start);
    scrollToAnswer();
}

void LessonText::appendSection(QTextCursor& cursor, const Section& section) {
    if (section.tint.isValid()) {
        QTextFrameFormat box;
        box.setBackground(colors().wash(section.tint));
        box.setPadding(6);
        box.setTopMargin(6);
        cursor.insertFrame(box);
    }
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    cursor.insertText(section.heading, bold);

    QTextDocument part;
    part.setDefaultFont(font());
    part.setMarkdown(section.markdown,
                     QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                         QTextDocument::MarkdownNoHTML);
    fitCodeIn(part);
    cursor.insertBlock(part.begin().blockFormat(), QTextCharFormat());
    cursor.insertFragment(QTextDocumentFragment(&part));
    cursor.movePosition(QTextCursor::End);
}

/// As much of the answer as fits, from its start.
void LessonText::scrollToAnswer() {
    // Emptying the document hides the scroll bar, which resizes us before it is filled again.
    const QList<QTextFrame*> boxes = document()->rootFrame()->childFrames();
    if (!answer_.isEmpty() && !boxes.isEmpty()) {
        QTextFrame* answer = boxes.last();
        verticalScrollBar()->setValue(
            qRound(document()->documentLayout()->frameBoundingRect(answer).top()));
    }
}

} // namespace gccai
