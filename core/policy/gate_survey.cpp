#include "core/policy/gate_survey.h"

namespace gccai {

Outcome<GateReport> surveyGates(const BuildRecipe& recipe, const QString& policyText,
                                const QString& policyName, JobContext& job) {
    const Outcome<> wellFormed = checkPolicy(policyText, {}, true).verdict(policyName);
    const Outcome<std::unique_ptr<VariantBuilder>> builder =
        wellFormed ? VariantBuilder::create(recipe, Linking::OnlyForLto, job)
                   : wellFormed.problem();
    if (!builder) {
        return builder.problem();
    }
    job.report({.activity = "Watching GCC's gates"});
    Outcome<BuiltVariant> variant = (*builder)->build({.policy = policyText,
                                                       .policyName = policyName,
                                                       .listsPasses = true,
                                                       .outlinesFunctions = !policyText.isEmpty()});
    if (!variant) {
        return variant.problem();
    }
    return std::move(variant->gates);
}

} // namespace gccai
