#pragma once

#include "native/python/syntax/tree.h"

namespace gccai::python {

/// The value of an expression of literals, such as `-3` or `10**9 + 7`, if it has 64 bits at most.
std::optional<qint64> constantInteger(const Expression& expression);

/// It is an int that depends on nothing, cannot fail, and is quick to compute, such as `2**64 - 1`.
bool isConstantInteger(const Expression& expression);

} // namespace gccai::python
