#pragma once

#include "plugin/capture/listing.h"

namespace gccai::plugin {

/// The instructions of `fun`, which must be the current function.
Listing listRtl(function* fun);

RowKind kindOfInstruction(const rtx_insn* instruction);

} // namespace gccai::plugin
