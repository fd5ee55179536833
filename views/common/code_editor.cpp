#include "views/common/code_editor.h"

#include "views/common/policy_lexer.h"
#include "views/common/theme.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QRegularExpression>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexercpp.h>

#include <map>

namespace gccai {
namespace {

using Severity = Diagnostic::Severity;

constexpr int markedLineMarker = 1;
constexpr int firstSeverityIndicator = 8;
constexpr int firstSeverityStyle = 200; // Above those of the lexer.
constexpr std::size_t mostInlineDiagnostics = 500;

/// For screen readers, QScintilla counts the characters before the cursor at every key press.
/// Past this size that takes long enough to feel, and the editor goes without.
constexpr qsizetype largestAccessibleText = 2'000'000;

QAccessibleInterface* describeLargeEditor(const QString& /*className*/, QObject* object) {
    auto* editor = qobject_cast<CodeEditor*>(object);
    const bool isLarge = editor != nullptr && editor->length() > largestAccessibleText;
    return isLarge ? new QAccessibleWidget(editor, QAccessible::EditableText) : nullptr;
}

/// Scintilla does not wrap annotations.
QString wrapped(QString message) {
    static const QRegularExpression longLine(R"((?=.{76})(.{20,75}) )");
    return message.replace(longLine, "\\1\n    ");
}

void colorSyntax(QsciLexer& lexer) {
    const Colors& theme = colors();
    lexer.setDefaultPaper(theme.canvas);
    lexer.setDefaultColor(theme.ink);
    lexer.setPaper(theme.canvas);
    lexer.setColor(theme.ink);
    lexer.setFont(codeFont());
    if (qobject_cast<QsciLexerCPP*>(&lexer) == nullptr) {
        lexer.setColor(theme.faintInk, PolicyLexer::Comment);
        lexer.setColor(theme.accent, PolicyLexer::Keyword);
        lexer.setColor(theme.good, PolicyLexer::Text);
        lexer.setColor(theme.warning, PolicyLexer::Number);
        return;
    }
    using Style = QsciLexerCPP;
    for (const int comment : {Style::Comment, Style::CommentLine, Style::CommentDoc,
                              Style::CommentLineDoc, Style::PreProcessorComment}) {
        lexer.setColor(theme.faintInk, comment);
    }
    for (const int text :
         {Style::DoubleQuotedString, Style::SingleQuotedString, Style::RawString}) {
        lexer.setColor(theme.good, text);
    }
    lexer.setColor(theme.accent, Style::Keyword);
    lexer.setColor(theme.warning, Style::Number);
    lexer.setColor(theme.special, Style::PreProcessor);
}

} // namespace

CodeEditor::CodeEditor(Syntax syntax) {
    QAccessible::installFactory(describeLargeEditor);
    setUtf8(true);
    if (syntax == Syntax::Policy) {
        setLexer(new PolicyLexer(this));
        setWrapMode(WrapWord);
    } else {
        setLexer(new QsciLexerCPP(this));
    }
    if (syntax == Syntax::Plain) { // It keeps the lexer's font and paper.
        SendScintilla(SCI_SETLEXER, SCLEX_NULL);
    }
    // The lexer cannot know GCC's macros, so it must not guess which branches are dead.
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    SendScintilla(SCI_SETPROPERTY, "fold", "0");
    // A jump to the end of a large file must not wait until all before it is coloured.
    SendScintilla(SCI_SETIDLESTYLING, SC_IDLESTYLING_TOVISIBLE);
    SendScintilla(SCI_SETYCARETPOLICY, CARET_JUMPS | CARET_EVEN, 0L);
    // Their keys, Ctrl++, Ctrl+- and Ctrl+Shift+L, are left to the window.
    for (const auto command :
         {QsciCommand::ZoomIn, QsciCommand::ZoomOut, QsciCommand::LineDelete}) {
        standardCommands()->find(command)->setKey(0);
    }
    setFrameShape(QFrame::NoFrame);
    setTabWidth(4);
    setAutoIndent(true);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 4);
    setMarginMarkerMask(1, 0);
    setCaretLineVisible(true);
    setCaretLineFrameWidth(1);
    setAnnotationDisplay(AnnotationIndented);
    markerDefine(Background, markedLineMarker);
    setAccessibleName(syntax == Syntax::Policy ? "Policy" : "Source code");
    applyTheme();
    connect(this, &QsciScintilla::linesChanged, this, &CodeEditor::fitLineNumbers);
}

void CodeEditor::setBuffer(const TextBuffer& buffer) {
    const int topLine = firstVisibleLine();
    const int line = currentLine();
    const bool wasReadOnly = isReadOnly();
    byteOrderMark_ = buffer.byteOrderMark;
    setEolMode(buffer.usesCrLf() ? EolWindows : EolUnix);
    setIndentationsUseTabs(buffer.bytes.contains("\n\t"));

    setReadOnly(false);
    SendScintilla(SCI_SETMODEVENTMASK, 0UL); // Listeners would each copy and decode the text.
    SendScintilla(SCI_SETUNDOCOLLECTION, 0UL);
    SendScintilla(SCI_CLEARALL);
    SendScintilla(SCI_APPENDTEXT, buffer.bytes.size(), buffer.bytes.constData());
    SendScintilla(SCI_SETUNDOCOLLECTION, 1UL);
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    if (buffer.bytes.size() <= largestAccessibleText) {
        SendScintilla(SCI_SETMODEVENTMASK, SC_MODEVENTMASKALL);
    }
    QAccessible::deleteAccessibleInterface(
        QAccessible::uniqueId(QAccessible::queryAccessibleInterface(this)));
    setModified(false);
    setReadOnly(wasReadOnly);

    fitLineNumbers();
    goToLine(line);
    setFirstVisibleLine(topLine);
}

TextBuffer CodeEditor::buffer() const {
    const auto* text = static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER));
    return {.bytes = QByteArray(text, length()), .byteOrderMark = byteOrderMark_};
}

void CodeEditor::showDiagnostics(const std::vector<Diagnostic>& diagnostics) {
    // Clearing visits every line.
    if (!std::exchange(hasDiagnostics_, !diagnostics.empty()) && diagnostics.empty()) {
        return;
    }
    clearAnnotations();
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        SendScintilla(SCI_SETINDICATORCURRENT, firstSeverityIndicator + static_cast<int>(severity));
        SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, length());
    }
    std::map<int, std::pair<Severity, QStringList>> byLine;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.line < 1 || byLine.size() >= mostInlineDiagnostics) {
            continue;
        }
        const int line = std::min(diagnostic.line, lines()) - 1;
        auto& [gravest, texts] =
            byLine.try_emplace(line, Severity::Note, QStringList()).first->second;
        gravest = std::min(gravest, diagnostic.severity);
        texts.append(wrapped(diagnostic.text().left(400)));

        const long start =
            SendScintilla(SCI_POSITIONFROMLINE, line) + std::max(0, diagnostic.column - 1);
        SendScintilla(SCI_SETINDICATORCURRENT,
                      firstSeverityIndicator + static_cast<int>(diagnostic.severity));
        SendScintilla(SCI_INDICATORFILLRANGE, start, diagnostic.endColumn - diagnostic.column + 1L);
    }
    for (auto& [line, notes] : byLine) {
        notes.second.removeDuplicates(); // A header's warning comes from every unit that has it.
        annotate(line, notes.second.mid(0, 6).join('\n'),
                 firstSeverityStyle + static_cast<int>(notes.first));
    }
}

void CodeEditor::markLines(const std::vector<int>& lines) {
    markerDeleteAll(markedLineMarker);
    for (const int line : lines) {
        markerAdd(line - 1, markedLineMarker);
    }
}

std::vector<int> CodeEditor::markedLines() const {
    std::vector<int> marked;
    const unsigned mask = 1U << markedLineMarker;
    for (int line = markerFindNext(0, mask); line >= 0; line = markerFindNext(line + 1, mask)) {
        marked.push_back(line + 1);
    }
    return marked;
}

void CodeEditor::goToLine(int line) {
    SendScintilla(SCI_GOTOLINE, std::max(0, line - 1));
}

void CodeEditor::scrollToLine(int line) {
    goToLine(line);
    setFirstVisibleLine(
        static_cast<int>(SendScintilla(SCI_VISIBLEFROMDOCLINE, std::max(0, line - 2))));
}

int CodeEditor::currentLine() const {
    return static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, SendScintilla(SCI_GETCURRENTPOS))) +
           1;
}

QString CodeEditor::lineBeforeCursor() const {
    return text(static_cast<int>(SendScintilla(SCI_POSITIONFROMLINE, currentLine() - 1)),
                static_cast<int>(SendScintilla(SCI_GETCURRENTPOS)));
}

void CodeEditor::offerCompletions(const QString& typed, const QStringList& words) {
    // A list that holds only what was typed would swallow the next Enter.
    if (words.isEmpty() || words == QStringList{typed}) {
        return cancelList();
    }
    SendScintilla(SCI_AUTOCSETSEPARATOR, '\n');
    SendScintilla(SCI_AUTOCSHOW, typed.toUtf8().size(), words.join('\n').toUtf8().constData());
}

void CodeEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        applyTheme();
    } else {
        QsciScintilla::changeEvent(event);
    }
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    if (event->keyCombination() == (Qt::ControlModifier | Qt::Key_Space)) {
        emit completionWanted();
        return;
    }
    // Tab indents, so the way out is with Ctrl.
    if (event->modifiers().testFlag(Qt::ControlModifier) &&
        (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): Scintilla's own refuses to leave.
        QWidget::focusNextPrevChild(!event->modifiers().testFlag(Qt::ShiftModifier));
        return;
    }
    const int lineBefore = currentLine();
    const int lengthBefore = length();
    QsciScintilla::keyPressEvent(event);
    if (currentLine() != lineBefore) {
        emit lineChosen(currentLine());
    } else if (length() > lengthBefore) {
        emit completionWanted();
    }
}

void CodeEditor::mouseReleaseEvent(QMouseEvent* event) {
    QsciScintilla::mouseReleaseEvent(event);
    emit lineChosen(currentLine());
}

void CodeEditor::applyTheme() {
    const Colors& theme = colors();
    colorSyntax(*lexer());
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, theme.canvas);
    setMarginsFont(codeFont());
    setMarginsBackgroundColor(theme.canvas);
    setMarginsForegroundColor(theme.faintInk);
    setCaretForegroundColor(theme.ink);
    setCaretLineBackgroundColor(theme.rule);
    setSelectionBackgroundColor(theme.wash(theme.accent, 0.35F));
    resetSelectionForegroundColor();
    setMarkerBackgroundColor(theme.wash(theme.accent, 0.17F), markedLineMarker);
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        const int indicator = firstSeverityIndicator + static_cast<int>(severity);
        indicatorDefine(severity == Severity::Note ? DotsIndicator : SquiggleIndicator, indicator);
        setIndicatorForegroundColor(severityColor(severity), indicator);
        const int style = firstSeverityStyle + static_cast<int>(severity);
        SendScintilla(SCI_STYLESETFORE, style, severityColor(severity));
        SendScintilla(SCI_STYLESETBACK, style, theme.wash(severityColor(severity), 0.1F));
        SendScintilla(SCI_STYLESETFONT, style, font().family().toUtf8().constData());
        SendScintilla(SCI_STYLESETSIZE, style, codeFont().pointSize());
    }
    fitLineNumbers();
}

void CodeEditor::fitLineNumbers() {
    setMarginWidth(0, QString::number(std::max(lines(), 10)) + "00");
}

} // namespace gccai
