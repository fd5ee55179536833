#pragma once

// Slow to compile: include this in sources only.

#include "bootstrap/mismatch.h"
#include "bootstrap/seed_store.h"
#include "core/files/json_fields.h"

namespace gccai {

NLOHMANN_JSON_SERIALIZE_ENUM(ChainStage::Status, {{ChainStage::Status::Waiting, "waiting"},
                                                  {ChainStage::Status::Running, "running"},
                                                  {ChainStage::Status::Passed, "passed"},
                                                  {ChainStage::Status::Failed, "failed"}})
NLOHMANN_JSON_SERIALIZE_ENUM(SeedIdentity::Kind, {{SeedIdentity::Kind::Foreign, "foreign"},
                                                  {SeedIdentity::Kind::Pinned, "pinned"},
                                                  {SeedIdentity::Kind::Marked, "marked"},
                                                  {SeedIdentity::Kind::Interpreted, "interpreted"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Mismatch::Cause, {{Mismatch::Cause::Unknown, "unknown"},
                                               {Mismatch::Cause::None, "none"},
                                               {Mismatch::Cause::Date, "date"},
                                               {Mismatch::Cause::Path, "path"},
                                               {Mismatch::Cause::Ordering, "ordering"},
                                               {Mismatch::Cause::ExtraCode, "extra-code"}})

inline auto jsonFields(Recipe& recipe) {
    return std::tuple(field("name", recipe.name), field("triple", recipe.triple),
                      field("source", recipe.source), field("source_hint", recipe.sourceHint),
                      field("pack", recipe.pack), field("prepare", recipe.prepare),
                      field("sources", recipe.sources), field("seed_command", recipe.seedCommand),
                      field("stage_command", recipe.stageCommand), field("checks", recipe.checks),
                      field("check_command", recipe.checkCommand));
}

inline auto jsonFields(SeedIdentity& seed) {
    return std::tuple(field("name", seed.name), field("kind", seed.kind), field("path", seed.path),
                      field("version", seed.version), field("sha256", seed.sha256));
}

inline auto jsonFields(ChainStage& stage) {
    return std::tuple(field("name", stage.name), field("status", stage.status),
                      field("path", stage.path), field("sha256", stage.sha256),
                      field("seconds", stage.seconds), field("detail", stage.detail),
                      field("log", stage.log), field("command", stage.command));
}

inline auto jsonFields(Lane& lane) {
    return std::tuple(field("seed", lane.seed), field("stages", lane.stages),
                      field("checks", lane.checks));
}

inline auto jsonFields(CrossCell& cell) {
    ChainStage& stage = cell.stage;
    return std::tuple(field("host", cell.host), field("target", cell.target),
                      field("status", stage.status), field("ran", cell.wasRun),
                      field("detail", stage.detail), field("path", stage.path),
                      field("sha256", stage.sha256), field("seconds", stage.seconds),
                      field("log", stage.log), field("command", stage.command));
}

inline auto jsonFields(Chain& chain) {
    return std::tuple(
        field("started", chain.started), field("source_sha256", chain.sourceSha256),
        field("checks_sha256", chain.checksSha256), field("source_commit", chain.sourceCommit),
        field("source_dirty", chain.isSourceDirty), field("build", chain.buildTriple),
        field("host", chain.hostTriple), field("target", chain.targetTriple),
        field("way", chain.way), field("embeds_time", chain.embedsTime),
        field("recipe", chain.recipe), field("lanes", chain.lanes), field("cross", chain.cross));
}

inline auto jsonFields(PinnedSeed& seed) {
    return std::tuple(field("sha256", seed.sha256), field("pinned", seed.pinned),
                      field("source_sha256", seed.sourceSha256),
                      field("built_from", seed.builtFrom));
}

inline auto jsonFields(ListingLine& line) {
    return std::tuple(field("address", line.address), field("bytes", line.bytes),
                      field("text", line.text), field("differs", line.differs));
}

inline auto jsonFields(Difference& difference) {
    return std::tuple(field("section", difference.section), field("symbol", difference.symbol),
                      field("summary", difference.summary), field("left", difference.left),
                      field("right", difference.right));
}

inline auto jsonFields(Mismatch& mismatch) {
    return std::tuple(field("cause", mismatch.cause), field("explanation", mismatch.explanation),
                      field("summary", mismatch.summary),
                      field("differences", mismatch.differences));
}

} // namespace gccai
