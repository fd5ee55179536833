#pragma once

#include "core/syntax/token.h"

namespace gccai {

/// Splits any bytes into tokens, one at a time. It never fails: what is wrong becomes a token.
class Lexer {
public:
    /// Reads `bytes` from `start`. They must outlive the tokens.
    Lexer(QByteArrayView bytes, Dialect dialect, qsizetype start = 0);

    /// After the last token, `End` for ever.
    Token next();

private:
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return place_ + ahead < text_.size() ? text_[place_ + ahead] : '\0';
    }
    [[nodiscard]] bool atEnd() const { return place_ >= text_.size(); }
    [[nodiscard]] bool atLineEnd() const { return atEnd() || peek() == '\n' || peek() == '\r'; }
    [[nodiscard]] std::size_t letterLength() const;

    void passLineEnd();
    bool passSplice();
    bool passComment();
    void passBlanks();

    Token::Kind read();
    Token::Kind readWord();
    Token::Kind readNumber();
    Token::Kind readQuoted();
    Token::Kind readRawString();
    Token::Kind readDirective();
    Token::Kind readSymbol();

    std::string_view text_;
    Dialect dialect_;
    std::size_t place_;
    int line_ = 1;
    int indent_ = 0;
    bool lineIsFresh_ = true;
};

} // namespace gccai
