#pragma once

#include "core/repair/repair_case.h"
#include "core/repair/repair_request.h"

namespace gccai {

struct ExaminedVersion {
    RepairChecks checks;
    Diagnosis diagnosis; ///< Without sources.
};

/// Compiles, links, tests and analyses the version that has these changes, until a check fails.
/// Without an `original` to weigh its warnings against, this is the original.
Outcome<ExaminedVersion> examineVersion(const RepairRequest& request, SubjectBuilder& builder,
                                        const Texts& changed, const Diagnosis* original,
                                        const TrialSetting& setting);

} // namespace gccai
