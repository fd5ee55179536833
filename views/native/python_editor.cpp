#include "views/native/python_editor.h"

#include "views/common/theme.h"

#include <QEvent>
#include <QRegularExpression>
#include <Qsci/qscilexerpython.h>

namespace gccai {
namespace {

/// The editor counts columns in bytes, and Python in characters.
Diagnostic asEditorDiagnostic(const python::Diagnostic& found, Diagnostic::Severity severity) {
    static const QRegularExpression tooWide("(?=.{56})(.{20,55}) "); // For half a window.
    const std::u32string line = found.lineText.toStdU32String();
    const auto bytesBefore = [&line](std::size_t place) {
        return static_cast<int>(QString::fromStdU32String(line.substr(0, place)).toUtf8().size());
    };
    const std::size_t first = std::max(found.at.column, 1) - 1;
    std::size_t end = first + 1;
    while (end < line.size() && (QChar::isLetterOrNumber(line[end]) || line[end] == '_')) {
        ++end;
    }
    return {.severity = severity,
            .message = QString(found.message).replace(tooWide, "\\1\n    "),
            .line = found.at.line,
            .column = bytesBefore(first) + 1,
            .endColumn = bytesBefore(end)};
}

} // namespace

PythonEditor::PythonEditor() {
    setLexer(new QsciLexerPython(this));
    SendScintilla(SCI_SETPROPERTY, "fold", "0");
    SendScintilla(SCI_SETPROPERTY, "lexer.python.unicode.identifiers", "1");
    setReadOnly(true);
    setAccessibleName("Python source");
    colorPython();
}

void PythonEditor::showSource(const PythonSource& source, const RouteVerdict& verdict) {
    if (source.path != source_.path || source.lines != source_.lines) {
        setBuffer({source.lines.join('\n').toUtf8()});
    }
    if (std::exchange(source_, source).path != source.path) {
        scrollToLine(1);
    }
    std::vector<Diagnostic> marks;
    const auto addEach = [&](const PythonDiagnostics& found, Diagnostic::Severity severity) {
        for (const python::Diagnostic& one : found) {
            if (one.path == source.path) {
                marks.push_back(asEditorDiagnostic(one, severity));
            }
        }
    };
    addEach(verdict.refusals, Diagnostic::Severity::Error);
    addEach(verdict.cautions, Diagnostic::Severity::Warning);
    showDiagnostics(marks);
}

void PythonEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        colorPython();
    } else {
        CodeEditor::changeEvent(event);
    }
}

void PythonEditor::colorPython() {
    // The margins and marks are the base class's to colour, and a new lexer has reset them.
    QEvent change(QEvent::PaletteChange);
    CodeEditor::changeEvent(&change);
    using Style = QsciLexerPython;
    const auto color = [this](const QColor& ink, std::initializer_list<int> styles) {
        for (const int style : styles) {
            lexer()->setColor(ink, style);
        }
    };
    lexer()->setColor(colors().ink);
    color(colors().faintInk, {Style::Comment, Style::CommentBlock});
    color(colors().accent, {Style::Keyword});
    color(colors().warning, {Style::Number});
    color(colors().special, {Style::Decorator, Style::ClassName, Style::FunctionMethodName});
    color(colors().good,
          {Style::DoubleQuotedString, Style::SingleQuotedString, Style::TripleSingleQuotedString,
           Style::TripleDoubleQuotedString, Style::DoubleQuotedFString, Style::SingleQuotedFString,
           Style::TripleSingleQuotedFString, Style::TripleDoubleQuotedFString});
}

} // namespace gccai
