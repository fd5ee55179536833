#pragma once

#include "core/ir/function_columns.h"

namespace gccai {

/// The one function that `name` is the symbol, signature or bare name of; `UNIT:name` looks in one
/// unit. The failure lists the candidates, if there are several.
Outcome<const FunctionRecord*> findFunction(const FunctionRows& rows, const QString& name);

} // namespace gccai
