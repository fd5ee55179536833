#pragma once

#include "core/lab/workload.h"

namespace gccai {

/// Checks that each variant behaves as the control does, and then, unless the objective is size,
/// warms up, screens and confirms. A cycle takes one sample of each variant, in a shuffled order,
/// so that the machine's drift falls on all alike.
Outcome<> sampleVariants(const Contenders& contenders, LabJournal& journal);

} // namespace gccai
