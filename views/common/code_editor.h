#pragma once

#include "core/files/text_buffer.h"
#include "core/toolchain/diagnostic.h"

#include <Qsci/qsciscintilla.h>

namespace gccai {

/// Source or a policy in the theme's colours, with GCC's diagnostics under their lines. Lines count
/// from 1.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    enum class Syntax { Source, Policy, Plain };

    explicit CodeEditor(Syntax syntax = Syntax::Source);

    void setBuffer(const TextBuffer& buffer);
    [[nodiscard]] TextBuffer buffer() const;

    void showDiagnostics(const std::vector<Diagnostic>& diagnostics);

    /// Shades these lines, and no others.
    void markLines(const std::vector<int>& lines);
    [[nodiscard]] std::vector<int> markedLines() const;

    /// Moves the cursor there, scrolling if need be. It does not count as the user's choice.
    void goToLine(int line);

    /// As `goToLine`, with that line near the top.
    void scrollToLine(int line);
    [[nodiscard]] int currentLine() const;

    [[nodiscard]] QString lineBeforeCursor() const;

    /// Lists `words`, of which the chosen one replaces `typed` before the cursor.
    void offerCompletions(const QString& typed, const QStringList& words);

signals:
    /// The user typed a character, took a completion, or pressed Ctrl+Space.
    void completionWanted();

    /// The user moved the cursor to another line, or clicked.
    void lineChosen(int line);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void applyTheme();
    void fitLineNumbers();

    bool byteOrderMark_ = false;
    bool hasDiagnostics_ = false;
};

} // namespace gccai
