#pragma once

#include <QByteArray>

#include <algorithm>
#include <string_view>

namespace gccai {

enum class Dialect { C, Cxx };

using Spellings = std::initializer_list<std::string_view>;

/// A token of code that may well be broken. Its text points into the bytes that were read.
struct Token {
    enum class Kind {
        End,
        Name,
        TypeKeyword, ///< `int`, `struct`: it names a type.
        Qualifier,   ///< `const`, `static`: it may stand before one.
        Keyword,     ///< Any other.
        Number,
        String,
        Character,
        Punctuator,
        Directive,   ///< The whole of its line, without a comment at the end.
        OpenQuote,   ///< From a quote that is never closed to the end of its line.
        OpenComment, ///< From a `/*` that is never closed to the end.
        Stray
    };

    Kind kind = Kind::End;
    std::string_view text;
    qsizetype begin = 0;
    int line = 0;
    int indent = 0; ///< Of its line, in columns.
    bool startsLine = false;

    [[nodiscard]] qsizetype end() const { return begin + static_cast<qsizetype>(text.size()); }
    [[nodiscard]] QByteArray bytes() const { return {text.data(), end() - begin}; }

    [[nodiscard]] bool is(std::string_view spelling) const { return text == spelling; }
    [[nodiscard]] bool isAny(Spellings spellings) const {
        return std::ranges::find(spellings, text) != spellings.end();
    }
    [[nodiscard]] bool isName() const { return kind == Kind::Name; }
    [[nodiscard]] bool isSpecifier() const {
        return kind == Kind::TypeKeyword || kind == Kind::Qualifier;
    }
    [[nodiscard]] bool isWord() const { return isName() || isSpecifier() || kind == Kind::Keyword; }
    [[nodiscard]] bool isLiteral() const {
        return kind == Kind::Number || kind == Kind::String || kind == Kind::Character;
    }
    [[nodiscard]] bool isOpener() const { return isOneOf("([{"); }
    [[nodiscard]] bool isCloser() const { return isOneOf(")]}"); }
    [[nodiscard]] bool endsOperand() const { return isName() || isLiteral() || isOneOf(")]"); }
    [[nodiscard]] bool isComparison() const { return isAny({"==", "!=", "<", ">", "<=", ">="}); }
    [[nodiscard]] bool isAssignment() const {
        return kind == Kind::Punctuator && text.ends_with('=') && !isComparison();
    }

    /// Whether it is one of these one-character punctuators.
    [[nodiscard]] bool isOneOf(std::string_view characters) const {
        return kind == Kind::Punctuator && text.size() == 1 &&
               std::ranges::find(characters, text.front()) != characters.end();
    }
};

} // namespace gccai
