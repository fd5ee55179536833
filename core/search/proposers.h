#pragma once

// Each proposer knows one family of mistakes, and has a file of its own.

#include "core/search/site.h"

namespace gccai {

/// Inserts, deletes, replaces and swaps single tokens in `window`.
void proposeTokenEdits(Site& site, Span window);

/// Slips that take two edits in `window`, such as a condition without its parentheses.
void proposePairedEdits(Site& site, Span window);

/// Missing and extra braces, placed by indentation, and the `;` that ends a block too early.
void proposeBlockEdits(Site& site);

/// Quotes, comments, numbers, and characters that are not C's.
void proposeLiteralEdits(Site& site);

/// Misspelt directives and headers, and macros that were written like statements.
void proposeDirectiveEdits(Site& site);

/// For an unknown name: a near miss, a header, or a declaration.
void proposeNameEdits(Site& site);

/// A name that is two known words, with a bracket or a comma lost between them.
void proposeSplitNames(Site& site);

/// For the name at these tokens: a new declaration, or the move of one that is out of reach.
void proposeDeclarationOf(Site& site, const std::vector<int>& uses);

/// Declarations that clash, lack a size, or come too late.
void proposeDeclarationEdits(Site& site);

/// Operands of the wrong type or shape.
void proposeOperandEdits(Site& site);

/// A call of `pow` in place of the operator between the two.
void proposePower(Site& site, double cost, Span base, Span exponent);

/// Calls, arguments and return types.
void proposeCallEdits(Site& site);

} // namespace gccai
