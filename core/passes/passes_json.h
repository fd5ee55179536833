#pragma once

#include "core/files/json_fwd.h"
#include "core/passes/aligned_journeys.h"

namespace gccai {

/// The chosen journey's fields at the top, and the others under `branches`.
Json timelineAsJson(const Timeline& timeline);

/// Its text, source lines, graph and features.
Json snapshotAsJson(const Snapshot& code);

Json alignmentAsJson(const AlignedJourneys& aligned);

} // namespace gccai
