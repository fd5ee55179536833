#include "core/inspect/compile_cache.h"

#include "core/files/file_io.h"
#include "core/files/json.h"

namespace gccai {

void from_json(const Json& json, CompileEntry& entry) {
    json.at("dependencies").get_to(entry.dependencies);
    json.at("telemetry").get_to(entry.telemetryId);
    json.at("diagnostics").get_to(entry.diagnostics);
}

std::optional<CompileEntry> CompileCache::find(const Unit& unit, const Toolchain& toolchain) {
    const Outcome<QByteArray> text = readFile(pathFor(unit, toolchain));
    Outcome<CompileEntry> entry = text ? decodeText<CompileEntry>(*text) : text.problem();
    if (!entry) {
        return std::nullopt;
    }
    for (const FileVersion& dependency : entry->dependencies) {
        if (!digests_.isCurrent(dependency)) {
            return std::nullopt;
        }
    }
    return std::move(*entry);
}

Outcome<> CompileCache::store(const Unit& unit, const Toolchain& toolchain,
                              const CompileEntry& entry) {
    const Json json{{"dependencies", entry.dependencies},
                    {"telemetry", entry.telemetryId},
                    {"diagnostics", entry.diagnostics}};
    return writeCacheFile(pathFor(unit, toolchain), toJsonLine(json));
}

QString CompileCache::pathFor(const Unit& unit, const Toolchain& toolchain) const {
    Json key =
        Json::array({toolchain.compiler.identity, toolchain.plugin, unit.compiler, unit.directory,
                     unit.input, unit.source, unit.language, unit.projectFlags, unit.userFlags});
    for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
        key.push_back(qEnvironmentVariable(variable));
    }
    return directory_ + '/' + sha256(toJsonLine(key)).left(32) + ".json";
}

} // namespace gccai
