#pragma once

#include "core/ir/cfg.h"
#include "native/jobs/native_build.h"

namespace gccai {

/// "front end" for the first, and otherwise the pass.
QString nameOfStep(const IrStep& step);

/// One sentence on what that pass does.
QString purposeOfStep(const IrStep& step);

/// The IR after that step, and among it the lines that the step removed.
CodeLines changesOfStep(const std::vector<IrStep>& steps, int step);

/// With dominators and natural loops, and an entry and an exit as GCC's graphs have.
Cfg graphOfStep(const IrStep& step);

} // namespace gccai
