#pragma once

// Slow to compile: include this in sources only. Files appear as their digests.

#include "core/files/json_fields.h"
#include "core/repair/repair_case.h"
#include "core/repair/repair_request.h"

namespace gccai {

NLOHMANN_JSON_SERIALIZE_ENUM(Trouble, {{Trouble::None, "none"},
                                       {Trouble::CompileErrors, "compile-errors"},
                                       {Trouble::LinkErrors, "link-errors"},
                                       {Trouble::Crash, "crash"},
                                       {Trouble::FailingTest, "failing-test"},
                                       {Trouble::Analyzer, "analyzer"},
                                       {Trouble::Warnings, "warnings"},
                                       {Trouble::Slow, "slow"}})
NLOHMANN_JSON_SERIALIZE_ENUM(RepairCheck::Result, {{RepairCheck::Result::Failed, "failed"},
                                                   {RepairCheck::Result::Passed, "passed"},
                                                   {RepairCheck::Result::Caution, "caution"},
                                                   {RepairCheck::Result::NotRun, "not-run"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Origin, {{Origin::Model, "model"},
                                      {Origin::Gcc, "gcc"},
                                      {Origin::Search, "search"},
                                      {Origin::Person, "person"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Promotion::Result, {{Promotion::Result::Refused, "refused"},
                                                 {Promotion::Result::Applied, "applied"},
                                                 {Promotion::Result::RolledBack, "rolled-back"}})
NLOHMANN_JSON_SERIALIZE_ENUM(ModelUse, {{ModelUse::Never, "never"},
                                        {ModelUse::IfNeeded, "if-needed"},
                                        {ModelUse::Always, "always"}})
NLOHMANN_JSON_SERIALIZE_ENUM(ModelSettings::Provider, {{ModelSettings::Provider::Gemini, "gemini"},
                                                       {ModelSettings::Provider::Chat, "chat"}})

inline auto jsonFields(StackFrame& frame) {
    return std::tuple(field("level", frame.level), field("function", frame.function),
                      field("file", frame.file), field("line", frame.line),
                      field("locals", frame.locals));
}

inline auto jsonFields(CrashReport& crash) {
    return std::tuple(field("witness", crash.witness), field("signal", crash.signal),
                      field("summary", crash.summary), field("frames", crash.frames),
                      field("text", crash.text));
}

inline auto jsonFields(Diagnosis& diagnosis) {
    return std::tuple(field("trouble", diagnosis.trouble), field("detail", diagnosis.detail),
                      field("diagnostics", diagnosis.diagnostics), field("crash", diagnosis.crash));
}

inline auto jsonFields(RepairCheck& check) {
    return std::tuple(field("name", check.name), field("result", check.result),
                      field("detail", check.detail));
}

inline auto jsonFields(RepairStep& step) {
    return std::tuple(field("origin", step.origin), field("model", step.model),
                      field("file", step.file), field("line", step.line),
                      field("description", step.description), field("answers", step.answers));
}

inline auto jsonFields(RepairCandidate& candidate) {
    return std::tuple(field("strategy", candidate.strategy), field("edits", candidate.steps),
                      field("checks", candidate.checks), field("remaining", candidate.remaining));
}

inline auto jsonFields(RepairNote& note) {
    return std::tuple(field("text", note.text), field("failure", note.isFailure));
}

inline auto jsonFields(Promotion& promotion) {
    return std::tuple(field("result", promotion.result), field("detail", promotion.detail),
                      field("checks", promotion.checks), field("undo_record", promotion.undoRecord),
                      field("commit", promotion.commit));
}

inline auto jsonFields(TestPlan& plan) {
    return std::tuple(
        field("command", plan.command), field("expected_output", plan.expectedOutputFile),
        field("input", plan.inputFile), field("arguments", plan.arguments),
        field("self_correct", plan.huntsCrashes), field("timeout", plan.timeLimitSeconds));
}

inline auto jsonFields(ModelSettings& model) {
    return std::tuple(field("provider", model.provider), field("name", model.name),
                      field("url", model.url), field("timeout", model.timeLimitSeconds),
                      field("tokens", model.mostTokens));
}

inline auto jsonFields(RepairRequest& request) {
    return std::tuple(field("program", request.program), field("focus", request.focus),
                      field("warnings", request.repairsWarnings),
                      field("analyzer", request.usesAnalyzer), field("optimize", request.optimizes),
                      field("tests", request.tests), field("fix_its_only", request.fixItsOnly),
                      field("candidates", request.candidates), field("model_use", request.modelUse),
                      field("model", request.model), field("max_attempts", request.maxAttempts),
                      field("apply", request.applies), field("commit", request.commits));
}

/// A change as the journal and the undo records store it.
struct StoredChange {
    QString path;
    QString before;
    QString after;
};

inline auto jsonFields(StoredChange& change) {
    return std::tuple(field("path", change.path), field("before", change.before),
                      field("after", change.after));
}

} // namespace gccai
