#include "core/staging/entry_point.h"

#include "core/files/byte_edits.h"
#include "core/files/file_io.h"
#include "core/syntax/lexer.h"

#include <QRegularExpression>

namespace gccai {
namespace {

/// As Latin-1, so that offsets count bytes.
QRegularExpressionMatch findMisspeltMain(const QByteArray& bytes) {
    static const QRegularExpression definition(
        R"(^(?:int|void)\s+(?!main\b)((?i)m(?:ain|ian|ani|nai))\s*\([^;(){}]*\)\s*\{)",
        QRegularExpression::MultilineOption);
    return definition.match(QString::fromLatin1(bytes));
}

} // namespace

bool definesMain(const Unit& unit) {
    const Outcome<QByteArray> bytes = readFile(unit.source);
    if (!bytes || !bytes->contains("main")) {
        return false;
    }
    Lexer lexer(*bytes, Dialect::C);
    bool followsType = false;
    for (Token token = lexer.next(); token.kind != Token::Kind::End; token = lexer.next()) {
        if (token.is("main")) {
            const Token next = lexer.next();
            const bool lostItsBracket = followsType && (next.isWord() || next.is(")"));
            if (next.isOneOf("({") || lostItsBracket) {
                return true;
            }
        }
        followsType = token.is("int");
    }
    return false;
}

int countPrograms(const std::vector<Unit>& units) {
    const auto startsProgram = [&units](const Unit& unit) {
        if (definesMain(unit)) {
            return true;
        }
        const Outcome<QByteArray> own = readFile(unit.source);
        const QByteArray name = own ? findMisspeltMain(*own).captured(1).toLatin1() : QByteArray();
        const auto callsIt = [&name](const Unit& other) {
            const Outcome<QByteArray> bytes = readFile(other.source);
            return bytes && bytes->contains(name) && definesMain(other);
        };
        return !name.isEmpty() && std::ranges::none_of(units, callsIt);
    };
    return static_cast<int>(std::ranges::count_if(units, startsProgram));
}

Diagnostics misspeltMainIn(const QString& file, const QByteArray& bytes) {
    const QRegularExpressionMatch match = findMisspeltMain(bytes);
    if (!match.hasMatch()) {
        return {};
    }
    const QByteArray before = bytes.left(match.capturedStart(1));
    const int column = static_cast<int>(before.size() - before.lastIndexOf('\n'));
    return {{.message = QString("nothing defines ‘main’, and ‘%1’ looks like a slip for it")
                            .arg(match.captured(1)),
             .file = file,
             .line = LineIndex(bytes).lineOf(before.size()),
             .column = column,
             .endColumn = column + 3}};
}

} // namespace gccai
