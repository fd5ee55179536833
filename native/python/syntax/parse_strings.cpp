// The inside of string literals: escapes, and the fields of f-strings.

#include "native/python/syntax/parser.h"

namespace gccai::python {

struct Parser::StringReader {
    Parser& parser;
    const Token& token;
    size_t next = 0;
    // Positions are counted on from here, so that a long string with many fields is read once.
    size_t counted = 0;
    Position countedAt = token.bodyAt;

    [[nodiscard]] char32_t peek(size_t ahead = 0) const {
        return next + ahead < token.body.size() ? token.body[next + ahead] : 0;
    }

    Position here() {
        countedAt = positionAfter(countedAt, token.body.substr(counted, next - counted));
        counted = next;
        return countedAt;
    }

    [[noreturn]] void fail(const QString& message) { throw SyntaxError{here(), message}; }

    std::u32string& openText(Expressions& parts) {
        if (parts.empty() || parts.back()->kind != Kind::String) {
            parts.push_back(parser.node(Kind::String, token.at));
        }
        return parts.back()->text;
    }

    char32_t digits(int base, int fewest, int most) {
        char32_t value = 0;
        for (int count = 0; count < most; ++count, ++next) {
            bool isDigit = false;
            const int digit = QStringView(QChar::fromUcs4(peek())).toInt(&isDigit, base);
            if (!isDigit && count < fewest) {
                fail(QString("this escape needs %1 hexadecimal digits").arg(fewest));
            }
            if (!isDigit) {
                break;
            }
            value = value * base + digit;
        }
        if (value > QChar::LastValidCodePoint) {
            fail("there is no such Unicode character");
        }
        return value;
    }

    // After its backslash.
    void escape(std::u32string& text) {
        const bool isBytes = token.text.contains('b');
        const char32_t letter = peek();
        const size_t simple = std::u32string_view(U"\\'\"abfnrtv").find(letter);
        if (simple != std::u32string_view::npos) {
            text += U"\\'\"\a\b\f\n\r\t\v"[simple];
            ++next;
        } else if (letter == '\n') {
            ++next;
        } else if (letter >= '0' && letter <= '7') {
            text += digits(8, 1, 3);
        } else if (letter == 'x' || (!isBytes && (letter == 'u' || letter == 'U'))) {
            ++next;
            const int count = letter == 'x' ? 2 : letter == 'u' ? 4 : 8;
            text += digits(16, count, count);
        } else if (letter == 'N' && !isBytes) {
            parser.module_.limitations.push_back(parser.module_.diagnostic(
                here(), "characters cannot be given by name; write \\u and its number"));
            next = std::min(token.body.find('}', next), token.body.size() - 1) + 1;
        } else {
            text += '\\';
        }
    }

    // Up to the end, or inside a field's specification, up to its "}".
    void read(Expressions& parts, int level) {
        const bool hasFields = token.text.contains('f');
        while (next < token.body.size() && (level == 0 || peek() != '}')) {
            const char32_t character = peek();
            const bool isBrace = hasFields && (character == '{' || character == '}');
            if (character >= 0x80 && token.text.contains('b')) {
                fail("bytes can only contain ASCII literal characters");
            }
            ++next;
            if (character == '\\' && !token.text.contains('r')) {
                escape(openText(parts));
            } else if (!isBrace || (level == 0 && peek() == character)) {
                openText(parts) += character;
                next += isBrace ? 1 : 0;
            } else if (character == '{') {
                field(parts, level);
            } else {
                fail("f-string: single '}' is not allowed");
            }
        }
    }

    void skipExpression() {
        int open = 0;
        for (; next < token.body.size(); ++next) {
            const char32_t character = peek();
            const auto isOneOf = [&](std::u32string_view set) {
                return set.find(character) != set.npos;
            };
            if (character == '\\' || character == '#') {
                fail("an f-string's expression cannot include a backslash or '#'");
            }
            if (isOneOf(U"'\"")) {
                const std::u32string quotes(peek(1) == character && peek(2) == character ? 3 : 1,
                                            character);
                next = std::min(token.body.find(quotes, next + quotes.size()),
                                token.body.size() - quotes.size()) +
                       quotes.size() - 1;
            } else if (isOneOf(U"!=<>") && peek(1) == '=') {
                ++next;
            } else if (open == 0 && isOneOf(U"!=:}")) {
                return;
            } else {
                open += int(isOneOf(U"([{")) - int(isOneOf(U")]}"));
            }
        }
        fail("f-string: expecting '}'");
    }

    // After its "{": expression "="? ("!" conversion)? (":" specification)? "}"
    void field(Expressions& parts, int level) {
        if (level > 1) {
            fail("f-string: expressions nested too deeply");
        }
        const Position at = here();
        const size_t first = next;
        skipExpression();
        const std::u32string source(token.body.substr(first, next - first));
        if (fromCodePoints(source).trimmed().isEmpty()) {
            fail("f-string: empty expression not allowed");
        }
        Parser inner(parser.module_, U"(" + source + U")", {at.line, at.column - 1});
        inner.className_ = parser.className_;
        inner.nesting_ = parser.nesting_;
        Expression* value = inner.atom();

        const bool showsItself = peek() == '=';
        if (showsItself) {
            next = std::min(token.body.find_first_not_of(U" \t\n", next + 1), token.body.size());
            openText(parts) += token.body.substr(first, next - first);
        }
        QString conversion = showsItself && peek() == '}' ? "r" : "";
        if (peek() == '!') {
            if (peek(1) != 'r' && peek(1) != 's' && peek(1) != 'a') {
                fail("f-string: invalid conversion character: expected 's', 'r', or 'a'");
            }
            conversion = QChar(char(peek(1)));
            next += 2;
        }
        Expression* specification = nullptr;
        if (peek() == ':') {
            ++next;
            Expressions pieces;
            read(pieces, level + 1);
            specification = parser.node(Kind::Joined, at, pieces);
        }
        if (peek() != '}') {
            fail("f-string: expecting '}'");
        }
        ++next;
        parts.push_back(parser.named(Kind::Formatted, at, conversion, {value, specification}));
    }
};

// STRING+
Expression* Parser::strings() {
    const Position at = peek().at;
    const bool isBytes = peek().text.contains('b');
    bool hasFields = false;
    Expressions parts;
    while (peek().kind == Token::Kind::String) {
        if (peek().text.contains('b') != isBytes) {
            fail("cannot mix bytes and nonbytes literals");
        }
        hasFields |= peek().text.contains('f');
        StringReader{*this, take()}.read(parts, 0);
    }
    if (hasFields) {
        return node(Kind::Joined, at, parts);
    }
    Expression* result = parts.empty() ? node(Kind::String, at) : parts[0];
    result->kind = isBytes ? Kind::Bytes : Kind::String;
    return result;
}

} // namespace gccai::python
