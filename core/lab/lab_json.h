#pragma once

// The keys of gcc-ai.policy-lab.v1. Slow to compile: include this in sources only.

#include "core/differential/comparison_json.h"
#include "core/lab/lab_events.h"

namespace gccai {

NLOHMANN_JSON_SERIALIZE_ENUM(Objective, {{Objective::Time, "time"},
                                         {Objective::Instructions, "instructions"},
                                         {Objective::Size, "size"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Phase, {{Phase::WarmUp, "warm-up"},
                                     {Phase::Screen, "screen"},
                                     {Phase::Confirm, "confirm"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Candidate::Kind, {{Candidate::Kind::Pass, "pass"},
                                               {Candidate::Kind::Policy, "policy"},
                                               {Candidate::Kind::Flags, "flags"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Verdict, {{Verdict::Undecided, "undecided"},
                                       {Verdict::Improves, "improves"},
                                       {Verdict::Regresses, "regresses"},
                                       {Verdict::WithinNoise, "within-noise"},
                                       {Verdict::Identical, "identical"},
                                       {Verdict::BuildFailed, "build-failed"},
                                       {Verdict::Crashed, "crashed"},
                                       {Verdict::Hung, "hung"},
                                       {Verdict::WrongOutput, "wrong-output"}})

inline auto jsonFields(Candidate& candidate) {
    return std::tuple(field("kind", candidate.kind), field("name", candidate.name),
                      field("policy", candidate.policyText));
}

/// They stand among those of the request that holds the recipe.
inline auto recipeFields(BuildRecipe& recipe) {
    return std::tuple(field("program", recipe.program), field("build_cmd", recipe.command),
                      field("binary", recipe.binary), field("main", recipe.mainFile),
                      field("allow_unsafe_passes", recipe.allowUnsafePasses));
}

inline auto jsonFields(LabRequest& request) {
    const std::tuple own(
        field("candidates", request.candidates), field("objective", request.objective),
        field("wall", request.usesWallTime), field("loaded_bytes", request.usesLoadedBytes),
        field("benchmark_cmd", request.benchmarkCommand),
        field("timeout_seconds", request.timeLimitSeconds), field("runs", request.runs),
        field("confirm_runs", request.confirmationRuns), field("warmup", request.warmUpRuns),
        field("margin_percent", request.marginPercent),
        field("false_win_percent", request.falseWinPercent), field("seed", request.seed),
        field("differential_trials", request.differentialTrials),
        field("differential_cmd", request.differentialCommand),
        field("differential_inputs", request.differentialInputs),
        field("check_reproducible", request.checkReproducible),
        field("policy_out", request.policyOut));
    return std::tuple_cat(recipeFields(request.recipe), own);
}

inline auto jsonFields(LabPlan& plan) {
    return std::tuple(field("request", plan.request), field("compilers", plan.compilers));
}

inline auto jsonFields(FunctionChange& change) {
    return std::tuple(field("symbol", change.symbol), field("control_bytes", change.controlBytes),
                      field("bytes", change.bytes));
}

inline auto jsonFields(BuildRecord& build) {
    return std::tuple(
        field("variant", build.variant), field("sha256", build.sha256),
        field("is_program", build.isProgram), field("text_bytes", build.textBytes),
        field("loaded_bytes", build.loadedBytes), field("compile_seconds", build.compileSeconds),
        field("compile_peak_bytes", build.compilePeakBytes),
        field("gates_closed", build.gatesClosed), field("policy", build.policy),
        field("same_as_control", build.sameAsControl), field("changed_functions", build.changes),
        field("function_bytes", build.functionBytes), field("source_digests", build.sourceDigests));
}

inline auto jsonFields(Neutrality& neutrality) {
    return std::tuple(field("identical", neutrality.holds),
                      field("pure_sha256", neutrality.pureSha256),
                      field("control_sha256", neutrality.controlSha256),
                      field("explanation", neutrality.explanation));
}

inline auto jsonFields(Sample& sample) {
    return std::tuple(field("variant", sample.variant), field("phase", sample.phase),
                      field("cycle", sample.cycle), field("position", sample.position),
                      field("value", sample.value), field("cpu_seconds", sample.cpuSeconds),
                      field("wall_seconds", sample.wallSeconds), field("counters", sample.counters),
                      field("joules", sample.joules));
}

inline auto jsonFields(Footprint& footprint) {
    return std::tuple(field("variant", footprint.variant),
                      field("peak_bytes", footprint.peakBytes));
}

inline auto jsonFields(Fault& fault) {
    return std::tuple(field("variant", fault.variant), field("kind", fault.kind),
                      field("detail", fault.detail));
}

inline auto jsonFields(PhaseEnd& end) {
    return std::tuple(field("phase", end.phase), field("exact", end.exact));
}

inline auto jsonFields(LabNote& note) {
    return std::tuple(field("text", note.text), field("output_unchecked", note.outputUnchecked));
}

inline auto jsonFields(Estimate& estimate) {
    return std::tuple(field("name", estimate.variant), field("verdict", estimate.verdict),
                      field("phase", estimate.phase), field("pairs", estimate.pairs),
                      field("median_percent", estimate.median), field("low_percent", estimate.low),
                      field("high_percent", estimate.high), field("detail", estimate.detail));
}

inline auto jsonFields(Sensitivity& sensitivity) {
    return std::tuple(field("detectable_percent", sensitivity.detectable),
                      field("more_runs", sensitivity.moreRuns),
                      field("detectable_with_more_percent", sensitivity.detectableWithMore));
}

inline auto jsonFields(Analysis& analysis) {
    return std::tuple(
        field("variants", analysis.variants), field("control_copy", analysis.controlCopy),
        field("sensitivity", analysis.sensitivity),
        field("confidence_percent", analysis.confidencePercent), field("final", analysis.isFinal));
}

inline auto jsonFields(PromotionCheck& check) {
    return std::tuple(field("variant", check.variant), field("check", check.check),
                      field("passed", check.passed), field("detail", check.detail),
                      field("comparison", check.comparison));
}

inline auto jsonFields(Decision& decision) {
    return std::tuple(field("promoted", decision.promoted), field("winner", decision.winner),
                      field("reason", decision.reason), field("policy", decision.policy),
                      field("policy_out", decision.policyOut));
}

} // namespace gccai
