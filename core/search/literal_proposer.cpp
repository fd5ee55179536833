#include "core/search/proposers.h"
#include "core/syntax/typography.h"

#include <QRegularExpression>

namespace gccai {
namespace {

ByteEdit insertion(qsizetype place, const QByteArray& text) {
    return {place, place, text};
}

/// From the first that GCC refuses to the end of its line: those in strings before it are meant.
void straightenTypography(Site& site, Span line) {
    const QByteArray& bytes = site.code.bytes();
    for (int index = line.first; index <= line.last; ++index) {
        const Token& token = site.code[index];
        if (token.kind != Token::Kind::OpenQuote &&
            !(token.kind == Token::Kind::Stray && lookalikeAt(token.text))) {
            continue;
        }
        ByteEdits edits;
        bool inString = false;
        for (qsizetype place = token.begin; place < site.code[line.last].end();) {
            const auto lookalike =
                lookalikeAt(std::string_view(bytes.constData() + place, bytes.size() - place));
            const bool isQuote = lookalike ? lookalike->meant == "\"" : bytes[place] == '"';
            const bool continuesLetter = place > 0 && lookalike && lookalike->bytes.size() == 1 &&
                                         (bytes[place - 1] & 0x80) != 0;
            const qsizetype length =
                lookalike ? std::ssize(lookalike->bytes) : (bytes[place] == '\\' ? 2 : 1);
            if (lookalike && !continuesLetter && (isQuote || !inString)) {
                edits.push_back(
                    {place, place + length, QByteArrayView(lookalike->meant).toByteArray()});
            }
            inString = inString != isQuote;
            place += length;
        }
        return site.propose(0.5, edits, "replace typographic characters with plain ones");
    }
}

/// What a string usually ends with.
bool endsLikeFormat(const QByteArray& text) {
    static const QRegularExpression ending(R"((\\[nt]|%[-+ #0-9.*]*[hlz]*[a-zA-Z]|[:=!?.] ?)$)");
    return QString::fromLatin1(text).contains(ending);
}

bool awaitsOperand(const QByteArray& code) {
    return code.endsWith("case") || code.endsWith("return") ||
           (!code.isEmpty() && QByteArray("(,={<?:+-").contains(code.back()));
}

void placeMissingQuote(Site& site, int line, char quote) {
    const QByteArray text = site.lines.text(line);
    const qsizetype start = site.lines.start(line);
    const QByteArray mark(1, quote);
    for (qsizetype place = 1; place <= text.size(); ++place) {
        const QByteArray left = text.left(place);
        const QByteArray right = text.mid(place);
        const bool isOpen = (left.count(quote) - left.count('\\' + mark)) % 2 == 1;
        if (isOpen && (right.isEmpty() || QByteArray(",);:}]").contains(right.front()) ||
                       right.startsWith(" <<") || right.startsWith("<<") ||
                       (quote == '\'' && left.chopped(1).endsWith('\'')))) {
            site.propose(endsLikeFormat(left) ? 1.0 : 1.4, {insertion(start + place, mark)});
        }
        const QByteArray opening = left.trimmed();
        const bool startsLine = place == site.lines.indentation(line).size();
        if (!isOpen && (startsLine || awaitsOperand(opening))) {
            const bool followsBlank = startsLine || left.endsWith(' ') != opening.endsWith('(');
            site.propose(followsBlank ? 1.2 : 1.4, {insertion(start + place, mark)});
        }
        const ByteEdit here{start + place - 1, start + place, {}};
        if (left.back() == quote) {
            site.propose(left.endsWith(mark + mark) || right.startsWith(mark) ? 1.1 : 1.8, {here});
            site.propose(left.endsWith('\\' + mark) ? 1.3 : 2.2, {insertion(here.begin, "\\")});
        }
        if (left.back() == (quote == '"' ? '\'' : '"')) {
            site.propose(0.9, {{here.begin, here.end, mark}});
        }
        if (quote == '"' && left.endsWith("''")) {
            site.propose(0.8, {{here.begin - 1, here.end, mark}});
        }
    }
}

void closeQuote(Site& site, const Token& open) {
    const char quote = open.text[open.text.find_first_of("\"'")];
    placeMissingQuote(site, open.line, quote);
    const QByteArray nextLine = site.lines.text(open.line + 1);
    if (quote == '"' && nextLine.count('"') % 2 == 1) {
        const qsizetype resumes =
            site.lines.start(open.line + 1) + site.lines.indentation(open.line + 1).size();
        site.propose(1.1, {{open.end(), resumes, {}}}, "join the string's two lines");
    }
}

/// `printf("%d"\n, x)`, `printf(\n"a")`
void moveEscapeIntoString(Site& site, int backslash) {
    const Source& code = site.code;
    if (!code[backslash].is("\\") || !code[backslash + 1].isName()) {
        return;
    }
    const Span escape{backslash, backslash + 1};
    const QByteArray text = code.text(escape.first, escape.last);
    const Span taken{code[backslash - 1].is(",") && code[backslash + 2].isOneOf(",)")
                         ? backslash - 1
                         : backslash,
                     escape.last};
    for (int index = code.firstOnLine(backslash); index <= code.lastOnLine(backslash); ++index) {
        if (code[index].kind == Token::Kind::String) {
            const qsizetype inside =
                index < backslash ? code[index].end() - 1 : code[index].begin + 1;
            site.propose(1.0, {site.erase(taken), insertion(inside, text)},
                         QString("move %1 into the string").arg(inQuotes(text)));
        }
    }
    site.propose(1.1, {site.replace(escape, '\'' + text + '\'')});
    site.propose(1.2, {site.replace(escape, '"' + text + '"')});
}

/// `scanf(%d, &n)`, `printf(Hello world)`, `printf("say "hi" now")`
void quoteFormat(Site& site, int call) {
    const Source& code = site.code;
    if (!code[call].isAny({"printf", "scanf", "puts"}) || code.partner(call + 1) == Source::none) {
        return;
    }
    for (const Span item : itemsIn(code, call + 1)) {
        QByteArray text = code.text(call + 2, item.last);
        if (code[call + 2].kind != Token::Kind::String && !text.contains('"')) {
            const bool isOneName = item.last == call + 2 && code[item.last].isName();
            text = code[item.last].kind == Token::Kind::Character && item.last == call + 2
                       ? text.mid(1).chopped(1)
                       : text;
            site.propose(isOneName ? 3.0 : 1.1,
                         {site.replace({call + 2, item.last}, '"' + text + '"')});
        } else if (text.count('"') > 2 && text.startsWith('"') && text.endsWith('"')) {
            site.propose(1.6,
                         {site.replace({call + 2, item.last},
                                       '"' + text.mid(1).chopped(1).replace('"', "\\\"") + '"')},
                         "escape the quotes inside the string");
        }
    }
}

void mendLiteral(Site& site, int index) {
    const Token& token = site.code[index];
    const QByteArray text = token.bytes();
    if (token.is("''")) {
        site.propose(1.0, {site.replace(index, "' '")});
        site.propose(1.3, {site.replace(index, "'\\0'")});
    } else if (token.kind == Token::Kind::Character && text.startsWith('\'')) {
        const bool isWord = text.size() > (text[1] == '\\' ? 4 : 3);
        site.propose(isWord ? 1.0 : 2.0, {site.replace(index, '"' + text.mid(1).chopped(1) + '"')});
    } else if (token.kind == Token::Kind::String && text.size() == (text[1] == '\\' ? 4 : 3)) {
        const bool isArgument = site.code[index - 1].isAny({"(", ",", "<<"});
        site.propose(isArgument ? 2.6 : 1.2,
                     {site.replace(index, '\'' + text.mid(1).chopped(1) + '\'')});
    }
}

void mendNumber(Site& site, int index) {
    static const QRegularExpression product(R"(^([0-9.]+)([A-Za-z_]\w*)$)");
    const QString text = QString::fromUtf8(site.code[index].bytes());
    if (const QRegularExpressionMatch parts = product.match(text); parts.hasMatch()) {
        const QByteArray factor = parts.captured(1).toUtf8();
        const QByteArray name = parts.captured(2).toUtf8();
        const bool isDeclared = !site.declared.named(name.constData()).empty();
        site.propose(isDeclared ? 1.0 : 3.0, {site.replace(index, factor + '*' + name)});
        site.propose(1.6, {site.replace(index, factor + "; " + name)});
        site.propose(1.7, {site.replace(index, factor + ", " + name)});
        site.propose(2.2, {site.replace(index, factor)});
        ByteEdits renames;
        for (int other = index; other < site.code.size(); ++other) {
            if (site.code[other].is(site.code[index].text)) {
                renames.push_back(site.before(other, "_"));
            }
        }
        site.propose(renames.size() > 1 ? 1.3 : 2.5, renames, "a name cannot start with a digit");
    }
    for (const auto& [pattern, replacement] :
         {std::pair("[oO]", "0"), {"^0+(?=\\d)", ""}, {"\\.\\.+", "."}}) {
        const QString mended = QString(text).replace(QRegularExpression(pattern), replacement);
        if (mended != text) {
            site.propose(1.2, {site.replace(index, mended.toUtf8())});
        }
    }
}

void closeComment(Site& site, const Token& open) {
    for (int line = open.line; line <= std::min(open.line + 12, site.lines.count()); ++line) {
        const QByteArray text = site.lines.text(line).trimmed();
        const qsizetype end = site.lines.end(line);
        site.propose(1.0 + 0.3 * (line - open.line), {insertion(end, " */")});
        if (text.endsWith("/*") && end - 2 != open.begin) {
            site.propose(0.8, {{end - 2, end, "*/"}});
        }
    }
}

/// A comment that lost its `*/` runs on to the end of the next one, and takes code with it.
void closeRunOnComments(Site& site) {
    const QByteArray& bytes = site.code.bytes();
    for (int index = 0; index <= std::min(site.token + 1, site.code.size()); ++index) {
        const qsizetype gap = site.code[index - 1].end();
        const QByteArray between = bytes.mid(gap, site.code[index].begin - gap);
        const qsizetype opener = between.indexOf("/*");
        const qsizetype second = between.indexOf("/*", opener + 2);
        if (opener >= 0 && second >= 0 && second < between.indexOf("*/", opener + 2)) {
            site.propose(1.2, {insertion(site.lines.end(site.lines.lineOf(gap + opener)), " */")});
        }
    }
}

/// Prose that was meant as a comment: several plain words in a row, to the end of the line.
void commentOutProse(Site& site, Span line) {
    const Source& code = site.code;
    for (int first = line.first; first < line.last; ++first) {
        const bool mayStart = first == line.first || code[first - 1].isOneOf(";{})");
        const bool hasMark = code[first].isAny({"/", "\\", "#", "*", "--"});
        int word = first + (hasMark ? 1 : 0) + (code[first + 1].is("\\") ? 1 : 0);
        int unknownWords = 0;
        for (; code[word].isWord() && word <= line.last; ++word) {
            unknownWords += code[word].isName() && site.declared.of(word) == nullptr ? 1 : 0;
        }
        if (mayStart && unknownWords >= (hasMark ? 1 : 2) && !code[line.last].isOneOf(";{})")) {
            site.propose(1.3, {site.before(first, code[first].is("/") ? "/" : "// ")},
                         "make the prose a comment");
        }
    }
}

} // namespace

void proposeLiteralEdits(Site& site) {
    const Source& code = site.code;
    const Span line{code.firstOnLine(std::min(site.token, code.size() - 1)),
                    code.lastOnLine(site.token)};
    straightenTypography(site, line);
    commentOutProse(site, line);
    closeRunOnComments(site);
    for (int index = line.first; index <= line.last; ++index) {
        if (code[index].kind == Token::Kind::OpenQuote) {
            closeQuote(site, code[index]);
        } else if (code[index].kind == Token::Kind::OpenComment) {
            closeComment(site, code[index]);
        } else if (code[index].kind == Token::Kind::Number &&
                   site.says({"suffix", "digit", "decimal", "literal operator"})) {
            mendNumber(site, index);
        }
        moveEscapeIntoString(site, index);
        quoteFormat(site, index);
        mendLiteral(site, index);
    }
}

} // namespace gccai
