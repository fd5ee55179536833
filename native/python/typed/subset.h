#pragma once

#include "native/python/syntax/program.h"

namespace gccai::python {

/// The statements, literals and imports that the native route cannot take, whatever their types.
std::vector<Diagnostic> findUnsupportedForms(const Program& program);

} // namespace gccai::python
