#include "core/syntax/lexer.h"

#include "core/files/byte_edits.h"
#include "core/syntax/keywords.h"
#include "core/syntax/typography.h"

#include <bit>

namespace gccai {
namespace {

constexpr int tabWidth = 4;

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isAsciiLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' ||
           byte == '$';
}

/// Of the UTF-8 sequence that `text` starts with; 0 for ASCII, and for a malformed one.
std::size_t sequenceLength(std::string_view text) {
    const auto leadingOnes = [](char byte) -> std::size_t {
        return std::countl_one(static_cast<unsigned char>(byte));
    };
    const std::size_t length = text.empty() ? 0 : leadingOnes(text.front());
    const bool isWhole = length >= 2 && length <= std::min<std::size_t>(4, text.size()) &&
                         std::ranges::all_of(text.substr(1, length - 1),
                                             [&](char byte) { return leadingOnes(byte) == 1; });
    return isWhole ? length : 0;
}

} // namespace

Lexer::Lexer(QByteArrayView bytes, Dialect dialect, qsizetype start)
    : text_(bytes.data(), bytes.size()), dialect_(dialect),
      place_(std::max(start, byteOrderMarkLength(bytes))) {}

Token Lexer::next() {
    passBlanks();
    const std::size_t begin = place_;
    Token token{.begin = static_cast<qsizetype>(begin),
                .line = line_,
                .indent = indent_,
                .startsLine = lineIsFresh_ || atEnd()};
    token.kind = read();
    token.text = text_.substr(begin, place_ - begin);
    lineIsFresh_ = false;
    return token;
}

std::size_t Lexer::letterLength() const {
    if (static_cast<unsigned char>(peek()) < 0x80) {
        return isAsciiLetter(peek()) ? 1 : 0;
    }
    const std::string_view rest = text_.substr(place_);
    return lookalikeAt(rest) ? 0 : sequenceLength(rest);
}

void Lexer::passLineEnd() {
    place_ += peek() == '\r' && peek(1) == '\n' ? 2 : 1;
    ++line_;
}

bool Lexer::passSplice() {
    if (peek() != '\\' || (peek(1) != '\n' && peek(1) != '\r')) {
        return false;
    }
    ++place_;
    passLineEnd();
    return true;
}

bool Lexer::passComment() {
    if (peek() == '/' && peek(1) == '/') {
        while (!atLineEnd()) {
            place_ += passSplice() ? 0 : 1;
        }
        return true;
    }
    const bool opens = peek() == '/' && peek(1) == '*';
    const std::size_t closer = opens ? text_.find("*/", place_ + 2) : std::string_view::npos;
    if (closer == std::string_view::npos) {
        return false;
    }
    while (place_ < closer + 2) {
        if (atLineEnd()) {
            passLineEnd();
        } else {
            ++place_;
        }
    }
    return true;
}

void Lexer::passBlanks() {
    while (!atEnd()) {
        const char byte = peek();
        if (atLineEnd()) {
            passLineEnd();
            lineIsFresh_ = true;
            indent_ = 0;
        } else if (byte == ' ' || byte == '\t' || byte == '\f' || byte == '\v') {
            indent_ += lineIsFresh_ ? (byte == '\t' ? tabWidth - indent_ % tabWidth : 1) : 0;
            ++place_;
        } else if (!passSplice() && !passComment()) {
            return;
        }
    }
}

Token::Kind Lexer::read() {
    if (atEnd()) {
        return Token::Kind::End;
    }
    if (letterLength() > 0) {
        return readWord();
    }
    if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) {
        return readNumber();
    }
    if (peek() == '"' || peek() == '\'') {
        return readQuoted();
    }
    if (peek() == '/' && peek(1) == '*') {
        place_ = text_.size();
        return Token::Kind::OpenComment;
    }
    return peek() == '#' && lineIsFresh_ ? readDirective() : readSymbol();
}

Token::Kind Lexer::readWord() {
    const std::size_t begin = place_;
    while (const std::size_t length = isDigit(peek()) ? 1 : letterLength()) {
        place_ += length;
    }
    const Token word{.text = text_.substr(begin, place_ - begin)};
    if (peek() == '"' && word.isAny({"R", "LR", "uR", "UR", "u8R"})) {
        return readRawString();
    }
    if ((peek() == '"' || peek() == '\'') && word.isAny({"L", "u", "U", "u8"})) {
        return readQuoted();
    }
    return kindOfWord(word.text, dialect_);
}

Token::Kind Lexer::readNumber() {
    for (char previous = '\0';; previous = text_[place_++]) {
        const bool isExponentSign =
            (peek() == '+' || peek() == '-') &&
            std::string_view("eEpP").find(previous) != std::string_view::npos;
        const bool isSeparator = dialect_ == Dialect::Cxx && peek() == '\'' && isDigit(peek(1));
        if (!isDigit(peek()) && !isAsciiLetter(peek()) && peek() != '.' && !isExponentSign &&
            !isSeparator) {
            return Token::Kind::Number;
        }
    }
}

Token::Kind Lexer::readQuoted() {
    const char quote = text_[place_++];
    while (!atLineEnd() && peek() != quote) {
        if (!passSplice()) {
            place_ = std::min(text_.size(), place_ + (peek() == '\\' ? 2 : 1));
        }
    }
    if (atLineEnd()) {
        return Token::Kind::OpenQuote;
    }
    ++place_;
    return quote == '"' ? Token::Kind::String : Token::Kind::Character;
}

Token::Kind Lexer::readRawString() {
    const std::size_t opener = text_.find('(', place_);
    if (opener == std::string_view::npos) {
        return readQuoted();
    }
    const std::string closer =
        ')' + std::string(text_.substr(place_ + 1, opener - place_ - 1)) + '"';
    const std::size_t found = text_.find(closer, opener);
    if (found == std::string_view::npos) {
        return readQuoted();
    }
    line_ += std::ranges::count(text_.substr(place_, found - place_), '\n');
    place_ = found + closer.size();
    return Token::Kind::String;
}

Token::Kind Lexer::readDirective() {
    std::size_t end = place_;
    int lastLine = line_;
    while (!atLineEnd()) {
        if (peek() == ' ' || peek() == '\t') {
            ++place_;
        } else if (!passSplice() && !passComment()) {
            if (peek() == '"') {
                readQuoted();
            } else {
                ++place_;
            }
            end = place_;
            lastLine = line_;
        }
    }
    place_ = end;
    line_ = lastLine;
    return Token::Kind::Directive;
}

Token::Kind Lexer::readSymbol() {
    static constexpr std::string_view compounds[] = {
        "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=",
        "&&",  "||",  "+=",  "-=", "*=", "/=", "%=", "&=", "|=", "^=", "::"};
    const std::string_view rest = text_.substr(place_);
    if (std::string_view("(){}[];,~?").find(peek()) != std::string_view::npos) {
        ++place_;
        return Token::Kind::Punctuator;
    }
    if (std::string_view("<>.-+=!&|*/%^:").find(peek()) != std::string_view::npos) {
        const auto* found = std::ranges::find_if(
            compounds, [&rest](std::string_view compound) { return rest.starts_with(compound); });
        place_ += found == std::end(compounds) ? 1 : found->size();
        return Token::Kind::Punctuator;
    }
    const std::optional<Lookalike> lookalike = lookalikeAt(rest);
    place_ += lookalike ? lookalike->bytes.size() : 1;
    return Token::Kind::Stray;
}

} // namespace gccai
