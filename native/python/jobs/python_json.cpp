#include "native/python/jobs/python_json.h"

#include "core/files/json.h"

namespace gccai {
namespace {

Json runAsJson(const ProcessResult& result) {
    const bool hasExited = result.ending == ProcessResult::Ending::Exited;
    return {{"output", QString::fromUtf8(result.output)},
            {"errors", QString::fromUtf8(result.errors)},
            {"status", hasExited ? Json(result.code) : Json()},
            {"ending", result.describeEnding()},
            {"seconds", inSeconds(result.wallTime)}};
}

} // namespace

Json diagnosticsAsJson(const PythonDiagnostics& diagnostics) {
    Json list = Json::array();
    for (const python::Diagnostic& diagnostic : diagnostics) {
        list.push_back({{"file", diagnostic.path},
                        {"line", diagnostic.at.line},
                        {"column", diagnostic.at.line > 0 ? diagnostic.at.column : 0},
                        {"message", diagnostic.message},
                        {"text", diagnostic.lineText}});
    }
    return list;
}

Json routesAsJson(const std::vector<Route>& routes) {
    Json names = Json::array();
    for (const Route route : routes) {
        names.push_back(nameOf(route));
    }
    return names;
}

Json planAsJson(const PythonPlan& plan) {
    Json json = {{"target", plan.target},
                 {"interpreter", plan.interpreter},
                 {"sources", Json::array()},
                 {"routes", Json::array()},
                 {"missing_imports", plan.missingImports},
                 {"types", Json::array()}};
    for (const PythonSource& source : plan.sources) {
        if (!source.path.isEmpty()) {
            json["sources"].push_back(source.path);
        }
    }
    for (const RouteVerdict& verdict : plan.routes) {
        json["routes"].push_back({{"name", nameOf(verdict.route)},
                                  {"can_take", verdict.canTake()},
                                  {"needs", verdict.needs},
                                  {"refusals", diagnosticsAsJson(verdict.refusals)},
                                  {"cautions", diagnosticsAsJson(verdict.cautions)}});
    }
    for (const python::InferredType& type : plan.types) {
        json["types"].push_back({{"file", plan.sources.at(type.origin.module).path},
                                 {"line", type.origin.line},
                                 {"scope", type.scope},
                                 {"name", type.name},
                                 {"type", type.type},
                                 {"held_as", type.heldAs}});
    }
    return json;
}

Json comparisonAsJson(const PythonComparison& comparison) {
    return {{"agrees", comparison.agrees()},
            {"differences", comparison.differences()},
            {"first_different_line", comparison.firstDifferentLine()},
            {"interpreter", comparison.interpreter},
            {"cpython", runAsJson(comparison.expected)},
            {"result", runAsJson(comparison.actual)}};
}

} // namespace gccai
