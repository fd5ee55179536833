#pragma once

#include "native/python/syntax/diagnostic.h"

#include <string>
#include <vector>

namespace gccai::python {

struct Token {
    enum class Kind { Name, Keyword, Number, String, Sign, Newline, Indent, Dedent, End };

    Kind kind = Kind::End;
    Position at;
    size_t offset = 0;
    size_t end = 0;
    QString text; ///< Of a String, only its prefix, in lower case.

    std::u32string_view body; ///< What is between a String's quotes.
    Position bodyAt;
};

/// The tokens of a text whose lines end in \n, and whose first character is at `start`. Their
/// bodies point into it. Throws SyntaxError.
std::vector<Token> tokenize(std::u32string_view text, Position start);

Position positionAfter(Position start, std::u32string_view text);
QString fromCodePoints(std::u32string_view text);

} // namespace gccai::python
