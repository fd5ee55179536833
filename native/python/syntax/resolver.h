#pragma once

#include "native/python/syntax/module.h"

namespace gccai::python {

/// Makes the scopes, ties each Name to its Variable, and checks what may stand where, such as
/// `break` and `yield`. Throws SyntaxError.
void resolveNames(Module& module);

/// It is made if the scope has none.
Variable* variableIn(Scope& scope, const QString& name);

} // namespace gccai::python
