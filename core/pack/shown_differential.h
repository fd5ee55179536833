#pragma once

#include "core/differential/differential_job.h"

namespace gccai::pack {

/// As `loadDifferential`, for a person to read. A pack's own replay command could say anything, so
/// `gcc-ai repeat` takes its place.
Outcome<DifferentialResult> loadDifferentialToShow(const QString& run);

} // namespace gccai::pack
