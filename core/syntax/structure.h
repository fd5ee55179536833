#pragma once

// Finds statements, operands and functions from brackets and keywords alone, so that it still
// answers where the code does not parse.

#include "core/syntax/source.h"

namespace gccai {

/// Tokens `first` to `last`, both included.
struct Span {
    int first = 0;
    int last = -1;

    [[nodiscard]] bool isEmpty() const { return last < first; }
    [[nodiscard]] bool holds(int index) const { return index >= first && index <= last; }
};

/// Whether the token is the `(` after `if`, `while`, `for` or `switch`.
bool opensCondition(const Source& source, int index);

/// Whether the token is the last before the body of an `if`, `else`, loop or `switch`.
bool endsHeader(const Source& source, int index);

/// Whether the token is a `{` that holds statements or members, and not values.
bool opensBlock(const Source& source, int index);

/// The last token of the statement that starts at `first`, its body and `else` included.
int statementEnd(const Source& source, int first);

/// The expression statement or declaration around the token, with its `;`.
Span simpleStatementAt(const Source& source, int index);

/// The postfix expression, such as `a.b[c]`, that ends or starts at the token.
Span operandEndingAt(const Source& source, int last);
Span operandStartingAt(const Source& source, int first);

/// What stands between the commas inside the bracket.
std::vector<Span> itemsIn(const Source& source, int opener);

/// The body, braces included, of the outermost function around the token; empty outside one.
Span functionBodyAt(const Source& source, int index);

/// The top-level declaration around the token.
Span topLevelAt(const Source& source, int index);

/// The names that the `for` loops around the token step, innermost first.
QByteArrayList loopCountersAt(const Source& source, int index);

} // namespace gccai
