#include "native/python/syntax/lexer.h"

#include "native/python/syntax/module.h"

#include <QRegularExpression>
#include <QSet>

namespace gccai::python {
namespace {

bool isDigit(char32_t character) {
    return character >= '0' && character <= '9';
}

bool startsName(char32_t character) {
    return character == '_' || QChar::isLetter(character) ||
           QChar::category(character) == QChar::Number_Letter;
}

bool continuesName(char32_t character) {
    constexpr char32_t middleDot = 0xb7;
    const QChar::Category category = QChar::category(character);
    return startsName(character) || category == QChar::Number_DecimalDigit ||
           category == QChar::Mark_NonSpacing || category == QChar::Mark_SpacingCombining ||
           category == QChar::Punctuation_Connector || character == middleDot;
}

bool isKeyword(const QString& name) {
    static const QSet<QString> keywords = {
        "False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
        "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
        "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
        "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"};
    return keywords.contains(name);
}

// With tabs as 8 columns, and as 1. Indentation that means something else by each is refused.
struct Indentation {
    int wide = 0;
    int narrow = 0;
};

class Lexer {
public:
    Lexer(std::u32string_view text, Position start) : text_(text), at_(start) {}

    std::vector<Token> run() {
        while (offset_ < text_.size()) {
            readLine();
        }
        if (!brackets_.empty()) {
            throw SyntaxError{brackets_.back().at,
                              QString("'%1' was never closed").arg(brackets_.back().text)};
        }
        for (size_t level = 1; level < indents_.size(); ++level) {
            add(Token::Kind::Dedent, 0);
        }
        add(Token::Kind::End, 0);
        return std::move(tokens_);
    }

private:
    [[nodiscard]] char32_t peek(size_t ahead = 0) const {
        return offset_ + ahead < text_.size() ? text_[offset_ + ahead] : 0;
    }

    void skip(size_t count) {
        at_ = positionAfter(at_, text_.substr(offset_, count));
        offset_ = std::min(text_.size(), offset_ + count);
    }

    Token& add(Token::Kind kind, size_t length) {
        tokens_.push_back({.kind = kind,
                           .at = at_,
                           .offset = offset_,
                           .end = offset_ + length,
                           .text = fromCodePoints(text_.substr(offset_, length))});
        skip(length);
        return tokens_.back();
    }

    // One logical line, or a blank one.
    void readLine() {
        Indentation indentation = skipSpace();
        while (peek() == '\\' && peek(1) == '\n' && peek(2) != 0) {
            skip(2);
            const Indentation continued = skipSpace();
            indentation = indentation.wide > 0 ? indentation : continued;
        }
        if (peek() == '\n' || offset_ == text_.size()) {
            skip(1);
            return;
        }
        indentTo(indentation);
        while (offset_ < text_.size() && (peek() != '\n' || !brackets_.empty())) {
            readToken();
            skipSpace();
        }
        add(Token::Kind::Newline, 0);
        skip(1);
    }

    // And a comment after it.
    Indentation skipSpace() {
        Indentation width;
        for (; peek() == ' ' || peek() == '\t' || peek() == '\f'; skip(1)) {
            const int wide = peek() == '\t' ? (width.wide / 8 + 1) * 8 : width.wide + 1;
            width = peek() == '\f' ? Indentation{} : Indentation{wide, width.narrow + 1};
        }
        if (peek() == '#') {
            skip(std::min(text_.find('\n', offset_), text_.size()) - offset_);
        }
        return width;
    }

    void indentTo(Indentation indentation) {
        const QString inconsistent = "inconsistent use of tabs and spaces in indentation";
        if (indentation.wide > indents_.back().wide) {
            if (indentation.narrow <= indents_.back().narrow) {
                throw SyntaxError{at_, inconsistent};
            }
            indents_.push_back(indentation);
            add(Token::Kind::Indent, 0);
            return;
        }
        while (indentation.wide < indents_.back().wide) {
            indents_.pop_back();
            add(Token::Kind::Dedent, 0);
        }
        if (indentation.wide != indents_.back().wide) {
            throw SyntaxError{at_, "unindent does not match any outer indentation level"};
        }
        if (indentation.narrow != indents_.back().narrow) {
            throw SyntaxError{at_, inconsistent};
        }
    }

    void readToken() {
        if (peek() == '\n') {
            skip(1);
        } else if (peek() == '\\') {
            if (peek(1) != '\n' || peek(2) == 0) {
                throw SyntaxError{at_, "a backslash must end its line, and another line follow"};
            }
            skip(2);
        } else if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) {
            readNumber();
        } else if (startsName(peek()) || peek() == '"' || peek() == '\'') {
            readWord();
        } else {
            readSign();
        }
    }

    void readWord() {
        static const QSet<QString> prefixes = {"", "r", "u", "b", "f", "br", "rb", "fr", "rf"};
        size_t length = 0;
        while (continuesName(peek(length))) {
            ++length;
        }
        const QString word = fromCodePoints(text_.substr(offset_, length));
        if ((peek(length) == '"' || peek(length) == '\'') && prefixes.contains(word.toLower())) {
            readString(word.toLower());
        } else {
            add(isKeyword(word) ? Token::Kind::Keyword : Token::Kind::Name, length).text =
                word.normalized(QString::NormalizationForm_KC);
        }
    }

    void readString(const QString& prefix) {
        const auto opening = size_t(prefix.size());
        const bool isTriple =
            peek(opening + 1) == peek(opening) && peek(opening + 2) == peek(opening);
        const std::u32string_view quotes = text_.substr(offset_ + opening, isTriple ? 3 : 1);
        const size_t first = offset_ + opening + quotes.size();
        size_t last = first;
        while (last < text_.size() && (isTriple || text_[last] != '\n') &&
               !text_.substr(last).starts_with(quotes)) {
            last += text_[last] == '\\' ? 2 : 1;
        }
        if (last >= text_.size() || text_[last] == '\n') {
            throw SyntaxError{at_, isTriple ? "unterminated triple-quoted string literal"
                                            : "unterminated string literal"};
        }
        Token& token = add(Token::Kind::String, last + quotes.size() - offset_);
        token.text = prefix;
        token.body = text_.substr(first, last - first);
        token.bodyAt = {token.at.line, token.at.column + int(opening + quotes.size())};
    }

    void readNumber() {
        static const QRegularExpression number(
            "\\A(?:0x(?:_?[0-9a-f])+|0o(?:_?[0-7])+|0b(?:_?[01])+|"
            "(?:(\\d(?:_?\\d)*+)(?:\\.(?1)?)?|\\.(?1))(?:e[-+]?(?1))?j?)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression oldOctal("\\A0[0_]*[1-9][0-9_]*\\z");
        size_t extent = 1;
        while (continuesName(peek(extent)) || peek(extent) == '.' ||
               ((peek(extent) == '+' || peek(extent) == '-') && (peek(extent - 1) | ' ') == 'e')) {
            ++extent;
        }
        const QString run = fromCodePoints(text_.substr(offset_, extent));
        const QString digits = number.match(run).captured();
        static const QRegularExpression badSuffix("\\A(?!and|else|for|if|in|is|not|or)\\w");
        if (digits.isEmpty() || badSuffix.match(run.mid(digits.size())).hasMatch()) {
            throw SyntaxError{at_, "invalid number"};
        }
        if (oldOctal.match(digits).hasMatch()) {
            throw SyntaxError{at_, "leading zeros in decimal integer literals are not permitted; "
                                   "use an 0o prefix for octal integers"};
        }
        add(Token::Kind::Number, digits.size()).text = digits.toLower().remove('_');
    }

    void readSign() {
        static const std::u32string_view longSigns[] = {
            U"**=", U"//=", U">>=", U"<<=", U"...", U"**", U"//", U">>",
            U"<<",  U"<=",  U">=",  U"==",  U"!=",  U"->", U":=", U"+=",
            U"-=",  U"*=",  U"/=",  U"%=",  U"&=",  U"|=", U"^=", U"@="};
        for (const std::u32string_view sign : longSigns) {
            if (text_.substr(offset_).starts_with(sign)) {
                add(Token::Kind::Sign, sign.size());
                return;
            }
        }
        if (std::u32string_view(U"+-*/%&|^~@<>=.,:;()[]{}").find(peek()) ==
            std::u32string_view::npos) {
            throw SyntaxError{at_,
                              "invalid character U+" +
                                  QString::number(peek(), 16).toUpper().rightJustified(4, '0')};
        }
        matchBracket(add(Token::Kind::Sign, 1));
    }

    void matchBracket(const Token& token) {
        const QString openers = "([{";
        const qsizetype closed = QString(")]}").indexOf(token.text);
        if (openers.contains(token.text)) {
            brackets_.push_back(token);
        } else if (closed >= 0 && brackets_.empty()) {
            throw SyntaxError{token.at, QString("unmatched '%1'").arg(token.text)};
        } else if (closed >= 0 && brackets_.back().text != openers[closed]) {
            throw SyntaxError{
                token.at,
                QString("closing parenthesis '%1' does not match opening parenthesis '%2'")
                    .arg(token.text, brackets_.back().text)};
        } else if (closed >= 0) {
            brackets_.pop_back();
        }
    }

    std::u32string_view text_;
    size_t offset_ = 0;
    Position at_;
    std::vector<Token> tokens_;
    std::vector<Token> brackets_;
    std::vector<Indentation> indents_ = {{}};
};

} // namespace

Position positionAfter(Position start, std::u32string_view text) {
    for (const char32_t character : text) {
        start = character == '\n' ? Position{start.line + 1, 1}
                                  : Position{start.line, start.column + 1};
    }
    return start;
}

QString fromCodePoints(std::u32string_view text) {
    QString result;
    for (const char32_t character : text) {
        result += QChar::fromUcs4(character);
    }
    return result;
}

std::vector<Token> tokenize(std::u32string_view text, Position start) {
    return Lexer(text, start).run();
}

} // namespace gccai::python
