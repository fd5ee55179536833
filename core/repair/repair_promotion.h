#pragma once

#include "core/repair/examiner.h"

namespace gccai {

/// Writes an acceptable candidate, checks it again from the real path, and takes it back if that
/// fails or is cancelled. Then it commits, if the request says so.
Promotion promoteCandidate(const RepairCandidate& candidate, const Diagnosis& original,
                           Examiner& examiner);

} // namespace gccai
