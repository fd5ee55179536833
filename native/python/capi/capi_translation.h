#pragma once

// The C-API route: the program's logic becomes C, and a CPython supplies its objects.

#include "native/python/interpreter/interpreter.h"
#include "native/python/syntax/program.h"
#include "native/python/syntax/translation.h"

namespace gccai::python {

/// The program must have no `mistake`. The result loads that interpreter when it starts.
/// The refusals and cautions do not depend on the interpreter, so a planner may pass an empty one.
Translation translateForCApi(const Program& program, const PythonInterpreter& interpreter);

/// Fails, with the reason, if the route cannot use that interpreter or build for that target,
/// which is spelled as in `knownTargets`.
Outcome<> checkCApiSetting(const PythonInterpreter& interpreter, const QString& triple);

/// What selfcc needs besides the C file, the target and the output.
QStringList capiLinkOptions();

/// A sentence that tells the user what the result needs on the target.
QString describeCApiNeeds(const PythonInterpreter& interpreter);

} // namespace gccai::python
