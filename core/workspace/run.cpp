#include "core/workspace/run.h"

#include "core/files/json.h"

namespace gccai {

Json runRecord(const char* event, const Json& fields, const char* schema) {
    Json record{{"schema", schema}, {"event", event}};
    record.update(fields);
    return record;
}

void to_json(Json& json, const GitState& git) {
    json = {{"commit", git.commit}, {"branch", git.branch}, {"dirty", git.dirty}};
}

void from_json(const Json& json, GitState& git) {
    json.at("commit").get_to(git.commit);
    json.at("branch").get_to(git.branch);
    json.at("dirty").get_to(git.dirty);
}

void to_json(Json& json, const RunInfo& info) {
    json = {{"kind", info.kind},
            {"project", info.project},
            {"command", info.command},
            {"started", info.started.toUTC().toString(Qt::ISODateWithMs)},
            {"git", info.git}};
}

void from_json(const Json& json, RunInfo& info) {
    json.at("kind").get_to(info.kind);
    json.at("project").get_to(info.project);
    json.at("command").get_to(info.command);
    json.at("git").get_to(info.git);
    info.started = QDateTime::fromString(json.at("started").get<QString>(), Qt::ISODateWithMs);
}

} // namespace gccai
