#pragma once

#include "core/project/unit.h"
#include "native/jobs/native_build.h"

namespace gccai {

/// The assembly that the GCC for that target makes of one function of the unit.
Outcome<MachineCode> gccCodeOf(const Unit& unit, const QString& function, const QString& target,
                               const QString& level, JobContext& job);

} // namespace gccai
