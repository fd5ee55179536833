#include "core/ir/function_record.h"

#include "core/files/json.h"
#include "plugin/schema/telemetry.h"

namespace gccai {

void from_json(const Json& json, Loop& loop) {
    json.at("id").get_to(loop.id);
    json.at("parent").get_to(loop.parent);
    json.at("depth").get_to(loop.depth);
    json.at("header").get_to(loop.header);
    json.at("blocks").get_to(loop.blockCount);
    json.at("line").get_to(loop.line);
    json.at("exits").get_to(loop.exits);
}

void to_json(Json& json, const Loop& loop) {
    json = {{"id", loop.id},         {"parent", loop.parent},     {"depth", loop.depth},
            {"header", loop.header}, {"blocks", loop.blockCount}, {"line", loop.line},
            {"exits", loop.exits}};
}

void from_json(const Json& json, FunctionRecord& function) {
    json.at("function").get_to(function.name);
    json.at("symbol").get_to(function.symbol);
    json.at("unit").get_to(function.unit);
    json.at("signature").get_to(function.signature);
    json.at("stage").get_to(function.stage);
    json.at("file").get_to(function.file);
    json.at("line").get_to(function.line);
    json.at("column").get_to(function.column);
    json.at("end_line").get_to(function.endLine);
    json.at("system_header").get_to(function.inSystemHeader);
    for (std::size_t index = 0; index < featureCount; ++index) {
        json.at(featureTable[index].key).get_to(function.features[index]);
    }
    json.at("loop_tree").get_to(function.loops);
}

void to_json(Json& json, const FunctionRecord& function) {
    json = {{"schema", telemetry::schema},  {"event", telemetry::irEvent},
            {"function", function.name},    {"symbol", function.symbol},
            {"unit", function.unit},        {"signature", function.signature},
            {"stage", function.stage},      {"file", function.file},
            {"line", function.line},        {"column", function.column},
            {"end_line", function.endLine}, {"system_header", function.inSystemHeader}};
    for (std::size_t index = 0; index < featureCount; ++index) {
        json[std::string(featureTable[index].key)] = function.features[index];
    }
    json["loop_tree"] = function.loops;
}

} // namespace gccai
