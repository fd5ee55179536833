#include "views/native/linked_text.h"

#include <QEvent>

namespace gccai {

LinkedText::LinkedText(const QString& name) {
    setAccessibleName(name);
    setReadOnly(true);
    connect(this, &CodeEditor::lineChosen, this, [this](int line) {
        if (line <= std::ssize(lines_) && lines_[line - 1].sourceLine > 0) {
            emit sourceLineChosen(lines_[line - 1].sourceLine);
        }
    });
}

void LinkedText::showLines(CodeLines lines) {
    lines_ = std::move(lines);
    QByteArrayList texts;
    for (const CodeLine& line : lines_) {
        texts << line.text.toUtf8();
    }
    setBuffer({texts.join('\n')});
    clearMarks();
    setScrollWidth(1);
    qsizetype place = 0;
    for (qsizetype index = 0; index < texts.size(); place += texts[index++].size() + 1) {
        if (const CodeLine::Fate fate = lines_[index].fate; fate != CodeLine::Fate::Kept) {
            markChange(fate == CodeLine::Fate::Removed ? Side::Removed : Side::Added, place,
                       texts[index], {});
        }
    }
    labelWithSourceLines();
}

void LinkedText::labelWithSourceLines() {
    QStringList labels;
    int highest = 0;
    for (const CodeLine& line : lines_) {
        // The arrow still shows where the shade of a change hides that of the emphasis.
        const QString arrow = isEmphasised(line) ? "▸" : "";
        labels << (line.sourceLine > 0 ? arrow + QString::number(line.sourceLine) : "");
        highest = std::max(highest, line.sourceLine);
    }
    labelLines(labels);
    setMarginWidth(0, QString::number(highest) + "000");
}

bool LinkedText::isEmphasised(const CodeLine& line) const {
    return std::ranges::find(emphasised_, line.sourceLine) != emphasised_.end();
}

void LinkedText::emphasise(std::vector<int> sourceLines) {
    emphasised_ = std::move(sourceLines);
    std::vector<int> shaded;
    for (int index = 0; index < std::ssize(lines_); ++index) {
        if (isEmphasised(lines_[index])) {
            shaded.push_back(index + 1);
        }
    }
    markLines(shaded);
    labelWithSourceLines();
    const auto isInSight = [this](int line) {
        return line > firstVisibleLine() &&
               line <= firstVisibleLine() + SendScintilla(SCI_LINESONSCREEN);
    };
    if (!shaded.empty() && std::ranges::none_of(shaded, isInSight)) {
        scrollToLine(shaded.front());
    }
}

void LinkedText::changeEvent(QEvent* event) {
    DiffEditor::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        labelWithSourceLines();
    }
}

} // namespace gccai
