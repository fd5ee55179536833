#include "core/staging/entry_point.h"

#include "core/files/byte_edits.h"
#include "core/files/file_io.h"
#include "core/syntax/lexer.h"

namespace gccai {
namespace {

struct EntryPoints {
    bool hasMain = false;
    std::optional<Token> slip; ///< The name in a definition of `Main`, `mian` or the like.
};

/// Whether a parameter list and then a body come next.
bool startsDefinition(Lexer ahead) {
    Token token = ahead.next();
    if (!token.is("(")) {
        return false;
    }
    do {
        token = ahead.next();
    } while (token.kind != Token::Kind::End && !token.isOneOf(";(){}"));
    return token.is(")") && ahead.next().is("{");
}

EntryPoints entryPointsIn(const QByteArray& bytes) {
    static const QByteArrayList slips{"main", "mian", "mani", "mnai"};
    EntryPoints found;
    Lexer lexer(bytes, Dialect::C);
    Token previous;
    for (Token token = lexer.next(); token.kind != Token::Kind::End; token = lexer.next()) {
        if (token.is("main")) {
            const Token next = Lexer(lexer).next();
            const bool lostItsBracket = previous.is("int") && (next.isWord() || next.is(")"));
            found.hasMain = found.hasMain || next.isOneOf("({") || lostItsBracket;
        } else if (!found.slip && previous.isAny({"int", "void"}) &&
                   slips.contains(token.bytes().toLower()) && startsDefinition(lexer)) {
            found.slip = token;
        }
        previous = token;
    }
    return found;
}

QByteArray textOf(const Unit& unit) {
    const Outcome<QByteArray> bytes = readFile(unit.source);
    return bytes ? *bytes : QByteArray();
}

} // namespace

bool definesMain(const Unit& unit) {
    const QByteArray bytes = textOf(unit);
    return bytes.contains("main") && entryPointsIn(bytes).hasMain;
}

int countPrograms(const std::vector<Unit>& units) {
    QByteArrayList programs;
    QByteArrayList slips;
    for (const Unit& unit : units) {
        const QByteArray bytes = textOf(unit);
        if (const EntryPoints found = entryPointsIn(bytes); found.hasMain) {
            programs << bytes;
        } else if (found.slip) {
            slips << found.slip->bytes();
        }
    }
    slips.removeIf([&programs](const QByteArray& name) {
        return std::ranges::any_of(programs,
                                   [&](const QByteArray& text) { return text.contains(name); });
    });
    return static_cast<int>(programs.size() + slips.size());
}

Diagnostics misspeltMainIn(const QString& file, const QByteArray& bytes) {
    const std::optional<Token> slip = entryPointsIn(bytes).slip;
    if (!slip) {
        return {};
    }
    const qsizetype lineStart =
        std::max(bytes.lastIndexOf('\n', slip->begin) + 1, byteOrderMarkLength(bytes));
    const int column = static_cast<int>(slip->begin - lineStart) + 1;
    return {{.message = QString("nothing defines ‘main’, and ‘%1’ looks like a slip for it")
                            .arg(slip->bytes()),
             .file = file,
             .line = slip->line,
             .column = column,
             .endColumn = column + 3}};
}

} // namespace gccai
