#include "views/common/diff_editor.h"

#include "core/git/text_diff.h"
#include "views/common/theme.h"

#include <QEvent>
#include <QPainter>

namespace gccai {
namespace {

// Each of the first three has one for each side.
constexpr int shadeMarker = 2;
constexpr int signMarker = 4;
constexpr int wordIndicator = 12;
constexpr int takenMarker = 6;
constexpr int leftOutMarker = 7;
constexpr int choiceMargin = 2;
constexpr int signMargin = 3;
constexpr int paddingStyle = 210;

QPixmap glyph(const QString& text, const QColor& color, const QWidget& widget) {
    const int size = QFontMetrics(codeFont()).height();
    QPixmap picture(QSize(size, size) * widget.devicePixelRatio());
    picture.setDevicePixelRatio(widget.devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QFont font = widget.font();
    font.setPixelSize(size);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QRect(0, 0, size, size), Qt::AlignCenter, text);
    return picture;
}

} // namespace

DiffEditor::DiffEditor(Syntax syntax) : CodeEditor(syntax) {
    setMarginWidth(1, 0);
    setMarginMarkerMask(choiceMargin, (1 << takenMarker) | (1 << leftOutMarker));
    setMarginMarkerMask(signMargin, 3 << signMarker);
    setMarginSensitivity(choiceMargin, true);
    setAnnotationDisplay(AnnotationStandard);
    colorMarks();
    connect(this, &QsciScintilla::marginClicked, this,
            [this](int /*margin*/, int line) { emit choiceClicked(line + 1); });
}

void DiffEditor::clearMarks() {
    markerDeleteAll();
    clearAnnotations();
    for (const int indicator : {wordIndicator, wordIndicator + 1}) {
        SendScintilla(SCI_SETINDICATORCURRENT, indicator);
        SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, length());
    }
}

void DiffEditor::markChange(Side side, qsizetype place, const QByteArray& text,
                            const QByteArray& other) {
    const int offset = static_cast<int>(side);
    for (int line = lineAt(place); !text.isEmpty() && line <= lineAt(place + text.size() - 1);
         ++line) {
        markerAdd(line - 1, shadeMarker + offset);
        markerAdd(line - 1, signMarker + offset);
    }
    const QByteArrayList words = splitIntoWords(text);
    SendScintilla(SCI_SETINDICATORCURRENT, wordIndicator + offset);
    int passed = 0;
    for (const Hunk& hunk :
         other.isEmpty() ? std::vector<Hunk>() : diffItems(words, splitIntoWords(other))) {
        place += words.mid(passed, hunk.oldFirst - passed).join().size();
        passed = hunk.oldFirst;
        SendScintilla(SCI_INDICATORFILLRANGE, place,
                      words.mid(hunk.oldFirst, hunk.oldCount).join().size());
    }
}

void DiffEditor::markChoice(qsizetype place, bool isTaken) {
    setMarginWidth(choiceMargin, QFontMetrics(codeFont()).height() + 4);
    markerAdd(lineAt(place) - 1, isTaken ? takenMarker : leftOutMarker);
}

void DiffEditor::pad(qsizetype place, int count) {
    // Scintilla can add lines only below a line.
    if (count > 0) {
        const int line = std::max(0, lineAt(place) - 2);
        const QString earlier = annotation(line);
        annotate(line,
                 (earlier.isEmpty() ? "" : earlier + '\n') + QStringList(count, " ").join('\n'),
                 paddingStyle);
    }
}

void DiffEditor::pairWith(DiffEditor& twin) {
    twin_ = &twin;
    twin.twin_ = this;
    // A scroll bar would not do: it has no range before its text is painted, and so misses a jump.
    for (DiffEditor* side : {this, &twin}) {
        connect(side, &QsciScintillaBase::SCN_UPDATEUI, side->twin_, [side] {
            if (side->firstVisibleLine() != side->levelledLine_) {
                side->levelTwin();
            }
        });
    }
}

void DiffEditor::levelTwin() {
    levelledLine_ = firstVisibleLine();
    twin_->setFirstVisibleLine(levelledLine_);
    twin_->levelledLine_ = twin_->firstVisibleLine();
}

void DiffEditor::labelLines(const QStringList& labels) {
    setMarginType(0, TextMarginRightJustified);
    for (int line = 0; line < labels.size(); ++line) {
        setMarginText(line, labels[line], STYLE_LINENUMBER);
    }
}

int DiffEditor::lineAt(qsizetype place) const {
    return static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, static_cast<long>(place))) + 1;
}

QByteArrayList DiffEditor::markedWords(Side side) const {
    const int indicator = wordIndicator + static_cast<int>(side);
    QByteArrayList words;
    for (long place = 0, end = 0; (end = SendScintilla(SCI_INDICATOREND, indicator, place)) > place;
         place = end) {
        if (SendScintilla(SCI_INDICATORVALUEAT, indicator, place) != 0) {
            words << buffer().bytes.mid(place, end - place);
        }
    }
    return words;
}

void DiffEditor::changeEvent(QEvent* event) {
    CodeEditor::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        colorMarks();
    }
}

void DiffEditor::colorMarks() {
    const Colors& theme = colors();
    for (const Side side : {Side::Removed, Side::Added}) {
        const int offset = static_cast<int>(side);
        const QColor color = side == Side::Added ? theme.good : theme.bad;
        markerDefine(Background, shadeMarker + offset);
        setMarkerBackgroundColor(theme.wash(color, 0.12F), shadeMarker + offset);
        markerDefine(glyph(side == Side::Added ? "+" : "−", color, *this), signMarker + offset);
        indicatorDefine(FullBoxIndicator, wordIndicator + offset);
        setIndicatorForegroundColor(QColor(color.red(), color.green(), color.blue(), 70),
                                    wordIndicator + offset);
        setIndicatorOutlineColor(color, wordIndicator + offset);
        setIndicatorDrawUnder(true, wordIndicator + offset);
    }
    markerDefine(glyph("☑", theme.accent, *this), takenMarker);
    markerDefine(glyph("☐", theme.ink, *this), leftOutMarker);
    setMarginWidth(signMargin, QFontMetrics(codeFont()).height());
    SendScintilla(SCI_STYLESETBACK, paddingStyle, theme.canvas);
}

} // namespace gccai
