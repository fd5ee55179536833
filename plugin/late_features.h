#pragma once

#include "plugin/gcc_headers.h"
#include "plugin/schema/model_inputs.h"

namespace gccai::plugin {

/// For a function in SSA form. The effects of passes are left at 0.
ModelInputs countLateFeatures(function* fun);

} // namespace gccai::plugin
