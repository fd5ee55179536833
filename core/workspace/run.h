#pragma once

#include "core/files/json_fwd.h"
#include "core/git/git_state.h"

#include <QDateTime>

namespace gccai {

inline constexpr auto runSchema = "gcc-ai.run.v1";
inline constexpr auto repairSchema = "gcc-ai.repair.v1";
inline constexpr auto labSchema = "gcc-ai.policy-lab.v1";
inline constexpr auto tuneSchema = "gcc-ai.tune.v1";
inline constexpr auto evaluationSchema = "gcc-ai.evaluation.v1";

/// What every run records about itself, whatever its kind.
struct RunInfo {
    const char* schema = runSchema; ///< Of all its records.
    QString kind;                   ///< The command that made it, such as "inspect".
    QString project;                ///< Absolute path.
    QString command;                ///< The command line that repeats it.
    QDateTime started;
    std::optional<GitState> git;

    QString directory;
    QString status = "unfinished"; ///< Or "finished", "cancelled".
    QString summary;
    QString problem; ///< Why it cannot be opened, if it cannot.

    [[nodiscard]] QString file() const { return directory + "/run.jsonl"; }
};

/// A record of a run: its schema and `event`, then `fields`.
Json runRecord(const char* event, const Json& fields, const char* schema = runSchema);

void to_json(Json& json, const GitState& git);
void from_json(const Json& json, GitState& git);

/// The fields of the `run-started` record.
void to_json(Json& json, const RunInfo& info);
void from_json(const Json& json, RunInfo& info);

} // namespace gccai
