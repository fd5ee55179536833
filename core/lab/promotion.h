#pragma once

#include "core/lab/lab_builds.h"

namespace gccai {

/// Takes the winners of the final analysis, best first, through the gates, and promotes the first
/// that passes. Only then is the request's `policyOut` written. A refusal is a decision too.
Outcome<Decision> decidePromotion(LabBuilds& builds, LabJournal& journal,
                                  const QString& runDirectory);

} // namespace gccai
