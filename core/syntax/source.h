#pragma once

#include "core/syntax/token.h"

#include <QString>

#include <vector>

namespace gccai {

/// A file's tokens with their brackets paired, as far as broken code allows. Tokens are named by
/// their index, and an index outside the file gives an `End` token.
class Source {
public:
    static constexpr int none = -1;

    Source(QByteArray bytes, Dialect dialect);

    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }
    [[nodiscard]] Dialect dialect() const { return dialect_; }

    /// Directives are kept apart, and not counted.
    [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()); }
    [[nodiscard]] const Token& operator[](int index) const;
    [[nodiscard]] const std::vector<Token>& directives() const { return directives_; }

    /// The bytes from the first token to the last, both included.
    [[nodiscard]] QByteArray text(int first, int last) const;

    /// The token that holds `place`, or else the next.
    [[nodiscard]] int tokenAt(qsizetype place) const;
    [[nodiscard]] int firstOnLine(int index) const;
    [[nodiscard]] int lastOnLine(int index) const;

    /// The other bracket of the pair, or `none`.
    [[nodiscard]] int partner(int index) const;
    /// The innermost bracket that is open around the token, or `none`.
    [[nodiscard]] int enclosing(int index) const;
    /// The next token that is not inside this one's brackets.
    [[nodiscard]] int after(int index) const { return std::max(index, partner(index)) + 1; }

    /// How many more `{` there are than `}`.
    [[nodiscard]] int braceSurplus() const { return braceSurplus_; }

private:
    void pairBrackets();

    QByteArray bytes_;
    Dialect dialect_;
    std::vector<Token> tokens_;
    std::vector<Token> directives_;
    std::vector<int> partners_;
    std::vector<int> enclosing_;
    Token beforeFirst_;
    Token afterLast_;
    int braceSurplus_ = 0;
};

/// A header counts as C++, which takes nearly all of C.
Dialect dialectOfFile(const QString& path);

/// The tokens of a directive after its `#`, with their places in `source`.
std::vector<Token> wordsOf(const Token& directive, const Source& source);

} // namespace gccai
