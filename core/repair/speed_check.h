#pragma once

#include "core/repair/repair_case.h"
#include "core/repair/repair_request.h"

namespace gccai {

/// Has the Lab measure the changed program against the original, both confined. It passes only if
/// the Lab would promote it: a confirmed gain, the same output, and agreement in differential
/// trials.
Outcome<RepairCheck> checkSpeed(const Texts& changed, const RepairRequest& request,
                                SubjectBuilder& builder);

} // namespace gccai
