#include "views/common/policy_lexer.h"

#include <QRegularExpression>
#include <Qsci/qsciscintilla.h>

namespace gccai {

void PolicyLexer::styleText(int start, int end) {
    // A group's number is its style.
    static const QRegularExpression tokens(
        R"(((?<!\S)#[^\r\n]*)|(?<![\w-])(disable_pass|option|inline|unroll|vectorize|model|sha256|if|function|caller)(?![\w-])|("(?:[^"\\\r\n]|\\.)*"?)|((?<![\w-])-?\d+\b))");
    // Scintilla counts bytes, and so does Latin-1.
    const QString text = QString::fromLatin1(editor()->bytes(start, end).left(end - start));
    startStyling(start);
    qsizetype styled = 0;
    for (const QRegularExpressionMatch& token : tokens.globalMatch(text)) {
        setStyling(static_cast<int>(token.capturedStart() - styled), Plain);
        setStyling(static_cast<int>(token.capturedLength()), token.lastCapturedIndex());
        styled = token.capturedEnd();
    }
    setStyling(static_cast<int>(text.size() - styled), Plain);
}

} // namespace gccai
