#include "core/repair/model_splice.h"

#include "core/files/byte_edits.h"
#include "core/syntax/declarations.h"

#include <QRegularExpression>

namespace gccai {
namespace {

/// The largest fenced block; models quote single lines around it.
Outcome<QByteArray> codeIn(QString reply) {
    static const QRegularExpression thoughts("^\\s*<think>.*</think>",
                                             QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression fence(R"(^ {0,3}```[\w+]*\s*$)");
    QStringList blocks;
    bool isInside = false;
    for (const QString& line : reply.remove(thoughts).remove('\r').split('\n')) {
        if (line.contains(fence)) {
            isInside = !isInside;
            blocks += isInside ? QStringList{{}} : QStringList();
        } else if (isInside) {
            blocks.last() += line + '\n';
        }
    }
    if (isInside) {
        return failure("Its code block is never closed, so it was probably cut off.");
    }
    if (blocks.isEmpty()) {
        const bool isBareCode = reply.trimmed().endsWith('}') || reply.trimmed().endsWith("};");
        return isBareCode ? Outcome(reply.trimmed().toUtf8() + '\n')
                          : failure("It holds no code block.");
    }
    // Of two that are alike, the first is usually the broken code again.
    const qsizetype largest = std::ranges::max(blocks, {}, &QString::size).size();
    return std::find_if(blocks.rbegin(), blocks.rend(),
                        [largest](const QString& block) { return 3 * block.size() >= 2 * largest; })
        ->toUtf8();
}

Outcome<> checkFunction(const QByteArray& text, const Excerpt& excerpt) {
    const Source code(text, dialectOfFile(excerpt.file));
    bool namesIt = false;
    for (int index = 0; index < code.size(); ++index) {
        const Token& token = code[index];
        const bool isLoose =
            (token.isOpener() || token.isCloser()) && code.partner(index) == Source::none;
        if (isLoose || token.kind == Token::Kind::OpenComment ||
            token.kind == Token::Kind::OpenQuote) {
            return failure("The brackets, quotes or comments of its function are not balanced.");
        }
        namesIt =
            namesIt || (token.bytes() == excerpt.function && code.enclosing(index) == Source::none);
    }
    return namesIt ? Outcome<>(Done{})
                   : failure("It does not define the function " + excerpt.function + '.');
}

/// Items as the model saw them: decoded, and without what it cannot be trusted to repeat.
QByteArrayList asSeen(const QByteArrayList& items, bool ignoresIndentation) {
    static const QRegularExpression trailing("\\s+$");
    QByteArrayList seen;
    for (const QByteArray& item : items) {
        const QString text = QString::fromUtf8(item);
        seen << (ignoresIndentation ? text.trimmed()
                                    : (item.endsWith('\n') ? QString(text).remove(trailing) : text))
                    .toUtf8();
    }
    return seen;
}

QByteArray mergeWords(const QByteArray& original, const QByteArray& replacement) {
    const QByteArrayList before = splitIntoWords(original);
    const QByteArrayList after = splitIntoWords(replacement);
    return applyHunks(before, after, diffItems(asSeen(before, false), asSeen(after, false)));
}

QByteArray mergeLines(const QByteArray& original, const QByteArray& replacement) {
    const bool lostTabs = original.contains("\n\t") && !replacement.contains("\n\t");
    const QByteArrayList before = splitLines(original);
    QByteArrayList after = splitLines(replacement);
    const std::vector<Hunk> hunks = diffItems(asSeen(before, lostTabs), asSeen(after, lostTabs));
    for (const Hunk& hunk : hunks) {
        if (hunk.newCount > 0) {
            const QByteArray merged = mergeWords(before.mid(hunk.oldFirst, hunk.oldCount).join(),
                                                 after.mid(hunk.newFirst, hunk.newCount).join());
            std::fill_n(after.begin() + hunk.newFirst, hunk.newCount, QByteArray());
            after[hunk.newFirst] = merged;
        }
    }
    return applyHunks(before, after, hunks);
}

qsizetype countBeyondAscii(const QByteArray& text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return byte > 0x7f; });
}

} // namespace

Outcome<QByteArray> spliceReply(const Excerpt& excerpt, const QString& reply) {
    Outcome<QByteArray> code = codeIn(reply);
    if (const Outcome<> whole =
            !code ? code.problem()
                  : (excerpt.function.isEmpty() ? Done{} : checkFunction(*code, excerpt));
        !whole) {
        return whole.problem();
    }
    const LineIndex lines(excerpt.fileBytes);
    const int line = lines.lineOf(excerpt.begin);
    const QByteArray ending = lines.withEndingsOf(line, "\n");

    // Blanks around the code are the file's, and both sides get a last line ending to compare by.
    const QByteArray bytes = excerpt.bytes();
    const QByteArray core = bytes.trimmed();
    const qsizetype begin = excerpt.begin + bytes.indexOf(core);
    const QByteArray merged =
        mergeLines(core + ending, lines.withEndingsOf(line, code->trimmed()) + ending).trimmed();
    const QByteArray replacementCharacter = QString(QChar::ReplacementCharacter).toUtf8();
    if (merged.count(replacementCharacter) > core.count(replacementCharacter)) {
        return failure("It rewrites text that is not UTF-8, which it cannot have read.");
    }
    if (!QByteArrayView(excerpt.fileBytes).isValidUtf8() &&
        countBeyondAscii(merged) > countBeyondAscii(core)) {
        return failure("It adds characters beyond ASCII to a file that is not UTF-8.");
    }
    return *applyEdits(excerpt.fileBytes, {{begin, begin + core.size(), merged}});
}

} // namespace gccai
