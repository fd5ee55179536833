#pragma once

#include "core/ir/function_columns.h"

namespace gccai {

/// The functions that `name` is the symbol, signature or bare name of; `UNIT:name` looks in one
/// unit. If there is none, those that a policy would know by that name. A header's function recurs
/// in many units, and is listed once.
FunctionRows functionsCalled(const FunctionRows& rows, const QString& name);

/// The one such function. The failure lists the candidates, or names that are spelt much alike.
Outcome<const FunctionRecord*> findFunction(const FunctionRows& rows, const QString& name);

/// "parse" for a clone such as "parse.part.0".
QString originOfSymbol(const QString& symbol);

/// The signature of a C++ symbol; any other as it is.
QString readableName(const QString& symbol);

} // namespace gccai
