#pragma once

#include "native/python/syntax/program.h"
#include "native/python/syntax/translation.h"

namespace gccai::python {

/// The program as portable C, for the native route and for `emit-c`. It must have no `mistake`.
Translation translateTyped(Program& program);

} // namespace gccai::python
