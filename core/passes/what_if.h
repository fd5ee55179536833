#pragma once

#include "core/passes/timeline.h"
#include "core/project/configuration.h"

namespace gccai {

/// `base` with the step's pass switched off: by a rule for this function where one can do that, and
/// otherwise by a rule or a flag for the whole file. Fails for a pass that GCC cannot do without.
Outcome<Configuration> withoutPass(const Configuration& base, const Timeline& timeline,
                                   const Step& step);

} // namespace gccai
