#pragma once

#include "core/ir/cfg.h"
#include "native/jobs/native_build.h"

namespace gccai {

struct Optimisation {
    QString name; ///< As `-fno-` takes it.
    QString purpose;
};

/// All that selfcc can leave out, in the order in which they first run.
const std::vector<Optimisation>& optimisations();

/// The last IR that is the same for every target.
MachineCode optimisedIrOf(const NativeBuild& build);

/// "front end" for the first, and otherwise the pass.
QString nameOfStep(const IrStep& step);

/// One sentence on what that pass does.
QString purposeOfStep(const IrStep& step);

/// The IR after that step, and among it the lines that the step removed.
CodeLines changesOfStep(const std::vector<IrStep>& steps, int step);

/// With dominators and natural loops, and an entry and an exit as GCC's graphs have.
Cfg graphOfStep(const IrStep& step);

} // namespace gccai
