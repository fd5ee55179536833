#pragma once

// The keys of gcc-ai.tune.v1. Slow to compile: include this in sources only.

#include "core/lab/lab_json.h"
#include "core/tune/tune_events.h"

namespace gccai {

NLOHMANN_JSON_SERIALIZE_ENUM(TuneStep::Purpose, {{TuneStep::Purpose::Try, "try"},
                                                 {TuneStep::Purpose::Confirm, "confirm"},
                                                 {TuneStep::Purpose::Isolate, "isolate"},
                                                 {TuneStep::Purpose::Time, "time"}})

inline auto jsonFields(TuneRequest& request) {
    const std::tuple own(
        field("objective", request.objective), field("builds", request.builds),
        field("seconds", request.seconds), field("width", request.width),
        field("seed", request.seed), field("model", request.model),
        field("fixed_list", request.usesFixedList),
        field("benchmark_cmd", request.benchmarkCommand), field("judge_cmd", request.judgeCommand),
        field("test_cmd", request.testCommand), field("timeout_seconds", request.timeLimitSeconds),
        field("runs", request.runs), field("differential_trials", request.differentialTrials),
        field("differential_cmd", request.differentialCommand),
        field("differential_inputs", request.differentialInputs),
        field("from", request.earlierFile), field("from_policy", request.earlierPolicy),
        field("policy_out", request.policyOut));
    return std::tuple_cat(recipeFields(request.recipe), own);
}

inline auto jsonFields(TunePlan& plan) {
    return std::tuple(field("request", plan.request), field("compilers", plan.compilers));
}

inline auto jsonFields(Totals& totals) {
    return std::tuple(
        field("text_bytes", totals.textBytes), field("loaded_bytes", totals.loadedBytes),
        field("instructions", totals.instructions), field("cpu_seconds", totals.cpuSeconds));
}

inline auto jsonFields(StaleRule& stale) {
    return std::tuple(field("line", stale.line), field("rule", stale.rule),
                      field("function", stale.function), field("gone", stale.isGone));
}

inline auto jsonFields(SurveyedFunction& function) {
    return std::tuple(field("symbol", function.symbol), field("signature", function.signature),
                      field("unit", function.unit), field("file", function.file),
                      field("line", function.line), field("cost", function.cost),
                      field("tuned", function.isTuned));
}

inline auto jsonFields(TuneBaseline& baseline) {
    return std::tuple(field("totals", baseline.totals), field("functions", baseline.functions),
                      field("stale_rules", baseline.stale));
}

inline auto jsonFields(TuneReference& reference) {
    return std::tuple(field("level", reference.level), field("totals", reference.totals));
}

inline auto jsonFields(TuneAttempt& attempt) {
    return std::tuple(field("function", attempt.function), field("actions", attempt.actions),
                      field("removes", attempt.removes), field("gain", attempt.gain),
                      field("kept", attempt.isKept));
}

inline auto jsonFields(TuneStep& step) {
    return std::tuple(field("number", step.number), field("purpose", step.purpose),
                      field("totals", step.totals), field("cached", step.isFromCache),
                      field("attempts", step.attempts));
}

inline auto jsonFields(TuneCheckpoint& checkpoint) {
    return std::tuple(field("builds", checkpoint.builds), field("totals", checkpoint.totals),
                      field("costs", checkpoint.costs), field("rules", checkpoint.rules),
                      field("policy", checkpoint.policy));
}

inline auto jsonFields(TuneExclusion& exclusion) {
    return std::tuple(field("function", exclusion.function), field("action", exclusion.action),
                      field("fault", exclusion.fault), field("reproducer", exclusion.reproducer),
                      field("everywhere", exclusion.isEverywhere));
}

inline auto jsonFields(TuneNote& note) {
    return std::make_tuple(field("text", note.text));
}

inline auto jsonFields(TuneDecision& decision) {
    return std::tuple(field("accepted", decision.isAccepted), field("reason", decision.reason),
                      field("checks", decision.checks), field("policy", decision.policy),
                      field("policy_out", decision.policyOut),
                      field("judgement", decision.judgement), field("lab_run", decision.labRun),
                      field("compile_seconds", decision.compileSeconds),
                      field("wall_seconds", decision.wallSeconds));
}

} // namespace gccai
