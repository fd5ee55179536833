#pragma once

#include "core/policy/policy_check.h"
#include "core/variants/variant_builder.h"

namespace gccai {

/// Builds the program once, under the policy if `policyText` is not empty, and reports which passes
/// really ran and what each rule did. GCC's own `-fdump-passes` is wrong about some of them.
Outcome<GateReport> surveyGates(const BuildRecipe& recipe, const QString& policyText,
                                const QString& policyName, JobContext& job);

} // namespace gccai
