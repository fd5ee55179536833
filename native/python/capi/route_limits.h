#pragma once

#include "native/python/syntax/module.h"
#include "native/python/syntax/translation.h"

namespace gccai::python::capi {

/// Adds the refusals and cautions for what needs the module's bytecode, source or real frames.
void checkLimits(const Module& module, Translation& translation);

} // namespace gccai::python::capi
