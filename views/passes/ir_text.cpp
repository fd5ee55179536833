#include "views/passes/ir_text.h"

#include "core/passes/explanations.h"
#include "views/common/theme.h"
#include "views/passes/explanation_markup.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

namespace gccai {
namespace {

constexpr int emphasisMarker = 0; // The lowest, so that a diff's shades stay on top.
constexpr int emphasisStyle = 211;
constexpr int linesAboveTarget = 3;

/// Scintilla lays a wrapped text out from its top, which takes too long beyond this.
constexpr std::size_t mostWrappedLines = 600;

/// How far to look for the line that a changed one replaces.
constexpr int counterpartReach = 12;

} // namespace

IrText::IrText(const QString& name) {
    setAccessibleName(name);
    setReadOnly(true);
    setMarginType(0, TextMarginRightJustified);
    setWrapIndentMode(WrapIndentIndented);
    markerDefine(Background, emphasisMarker);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &IrText::decorateLinesInSight);
    connect(this, &QsciScintillaBase::SCN_UPDATEUI, this, &IrText::decorateLinesInSight);
    connect(this, &CodeEditor::lineChosen, this, [this](int line) {
        if (line <= std::ssize(lines_) && lines_[line - 1].row != nullptr) {
            emit sourceLineChosen(lines_[line - 1].row->shownLine());
        }
    });
}

void IrText::showLines(std::vector<DiffLine> lines, Form form, bool wraps) {
    lines_.clear(); // Replacing the text scrolls, and that would decorate.
    QByteArray text;
    int lastSourceLine = 0;
    for (const DiffLine& line : lines) {
        text += line.text + '\n';
        lastSourceLine = std::max(lastSourceLine, line.row != nullptr ? line.row->shownLine() : 0);
    }
    setWrapMode(wraps && lines.size() <= mostWrappedLines ? WrapWord : WrapNone);
    setBuffer({text.chopped(text.isEmpty() ? 0 : 1)});
    clearMarks();
    clearMarginText();
    setScrollWidth(1);
    setMarginWidth(0, QString::number(lastSourceLine) + "000");
    lines_ = std::move(lines);
    isDecorated_.assign(lines_.size(), false);
    form_ = form;
    decorateLinesInSight();
}

void IrText::emphasise(int sourceLine) {
    sourceLine_ = sourceLine;
    setMarkerBackgroundColor(colors().wash(colors().accent, 0.17F), emphasisMarker);
    SendScintilla(SCI_STYLESETFORE, emphasisStyle, colors().canvas);
    SendScintilla(SCI_STYLESETBACK, emphasisStyle, colors().accent);
    SendScintilla(SCI_STYLESETFONT, emphasisStyle, codeFont().family().toUtf8().constData());
    SendScintilla(SCI_STYLESETSIZE, emphasisStyle, codeFont().pointSize());
    markerDeleteAll(emphasisMarker);
    for (int index = 0; index < std::ssize(lines_); ++index) {
        if (isDecorated_[index]) {
            label(index);
        }
    }
}

QByteArrayList IrText::emphasisedLines() const {
    QByteArrayList shaded;
    const unsigned mask = 1U << emphasisMarker;
    for (int line = markerFindNext(0, mask); line >= 0; line = markerFindNext(line + 1, mask)) {
        shaded << lines_[line].text.simplified();
    }
    return shaded;
}

bool IrText::reveal(const std::function<bool(const DiffLine&)>& isWanted) {
    const auto [first, end] = linesInSight();
    if (std::any_of(lines_.begin() + first, lines_.begin() + std::max(first, end - 2), isWanted)) {
        return true;
    }
    const auto found = std::ranges::find_if(lines_, isWanted);
    if (found != lines_.end()) {
        scrollToLine(static_cast<int>(found - lines_.begin()) + 2 - linesAboveTarget);
        decorateLinesInSight();
    }
    return found != lines_.end();
}

bool IrText::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        const bool handled = DiffEditor::viewportEvent(event);
        if (event->type() == QEvent::Resize) {
            decorateLinesInSight();
        }
        return handled;
    }
    const auto* hover = static_cast<QHelpEvent*>(event);
    const long place =
        SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, hover->x(), static_cast<long>(hover->y()));
    const int index = lineAt(place) - 1;
    std::optional<Explanation> explanation;
    if (place >= 0 && index < std::ssize(lines_)) {
        explanation = explainWordAt(form_, lines_[index].text,
                                    place - SendScintilla(SCI_POSITIONFROMLINE, index));
    }
    QToolTip::showText(hover->globalPos(), explanation ? markupOf(*explanation) : QString(), this);
    return true;
}

void IrText::changeEvent(QEvent* event) {
    DiffEditor::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        showLines(std::move(lines_), form_, wrapMode() != WrapNone);
        emphasise(sourceLine_);
    }
}

std::pair<int, int> IrText::linesInSight() const {
    const auto lineShownAt = [this](long row) {
        return static_cast<int>(
            std::min(SendScintilla(SCI_DOCLINEFROMVISIBLE, row), std::ssize(lines_)));
    };
    return {lineShownAt(firstVisibleLine()),
            lineShownAt(firstVisibleLine() + SendScintilla(SCI_LINESONSCREEN) + 1)};
}

void IrText::decorateLinesInSight() {
    constexpr int spareLines = 40; // Wrapping settles later, and may bring more into sight.
    const auto [first, end] = linesInSight();
    for (int index = std::max(0, first - spareLines);
         index < std::min<qsizetype>(end + spareLines, std::ssize(lines_)); ++index) {
        if (!isDecorated_[index]) {
            isDecorated_[index] = true;
            decorate(index);
        }
    }
}

void IrText::decorate(int index) {
    const DiffLine& line = lines_[index];
    if (line.row != nullptr && line.side != DiffLine::Side::Both) {
        markChange(line.side == DiffLine::Side::Before ? Side::Removed : Side::Added,
                   SendScintilla(SCI_POSITIONFROMLINE, index), line.text, counterpartOf(index));
    }
    label(index);
}

void IrText::label(int index) {
    const DiffLine& line = lines_[index];
    if (line.row == nullptr) {
        return;
    }
    const bool isEmphasised = line.row->comesFrom(sourceLine_);
    if (isEmphasised) {
        markerAdd(index, emphasisMarker);
    }
    const int number = line.row->shownLine();
    setMarginText(index,
                  QString(isEmphasised ? "▸" : "") + (line.isMoved ? "↕" : "") +
                      (number > 0 ? QString::number(number) : ""),
                  isEmphasised ? emphasisStyle : int{STYLE_LINENUMBER});
}

/// The nearest line of the other side that starts with the same words, as `x_3 =` or `(set (reg
/// 5)`.
QByteArray IrText::counterpartOf(int index) const {
    const DiffLine& line = lines_[index];
    const int direction = line.side == DiffLine::Side::Before ? 1 : -1;
    QByteArray best;
    qsizetype longest = std::min<qsizetype>(line.text.size() / 2, 6);
    for (int other = index + direction;
         other >= 0 && other < std::ssize(lines_) && std::abs(other - index) <= counterpartReach &&
         lines_[other].side != DiffLine::Side::Both && !line.isMoved;
         other += direction) {
        const DiffLine& candidate = lines_[other];
        const qsizetype shared =
            std::ranges::mismatch(line.text, candidate.text).in1 - line.text.begin();
        if (candidate.side != line.side && candidate.row != nullptr &&
            candidate.row->line == line.row->line && shared > longest) {
            longest = shared;
            best = candidate.text;
        }
    }
    return best;
}

} // namespace gccai
