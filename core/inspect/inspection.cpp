#include "core/inspect/inspection.h"

#include "core/files/json.h"
#include "core/files/wording.h"

namespace gccai {

int InspectedUnit::count(Diagnostic::Severity severity) const {
    return static_cast<int>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

const InspectedUnit* Inspection::findUnit(const QString& label) const {
    const auto found = std::ranges::find(units, label, &InspectedUnit::label);
    return found != units.end() ? &*found : nullptr;
}

const FunctionRecord* Inspection::functionAt(const QString& file, int line,
                                             const QString& preferredUnit) const {
    const auto rank = [&preferredUnit](const FunctionRecord& function) {
        return std::pair(function.endLine - function.line, function.unitLabel != preferredUnit);
    };
    const FunctionRecord* best = nullptr;
    for (const InspectedUnit& unit : units) {
        for (const FunctionRecord& function : *unit.functions) {
            if (function.line <= line && line <= function.endLine && function.file == file &&
                (best == nullptr || rank(function) < rank(*best))) {
                best = &function;
            }
        }
    }
    return best;
}

FunctionRows Inspection::functions() const {
    FunctionRows rows;
    for (const InspectedUnit& unit : units) {
        for (const FunctionRecord& function : *unit.functions) {
            rows.push_back(&function);
        }
    }
    return rows;
}

int Inspection::failedUnits() const {
    return static_cast<int>(std::ranges::count(units, false, &InspectedUnit::compiled));
}

std::vector<std::pair<const InspectedUnit*, const Diagnostic*>> Inspection::diagnostics() const {
    std::vector<std::pair<const InspectedUnit*, const Diagnostic*>> distinct;
    QHash<QString, const InspectedUnit*> firstToGive;
    for (const bool compiled : {false, true}) {
        for (const InspectedUnit& unit : units) {
            for (const Diagnostic& diagnostic : unit.diagnostics) {
                if (unit.compiled() != compiled) {
                    break;
                }
                const InspectedUnit*& first = firstToGive[diagnostic.describe()];
                first = first != nullptr ? first : &unit;
                if (first == &unit) {
                    distinct.emplace_back(&unit, &diagnostic);
                }
            }
        }
    }
    return distinct;
}

QString Inspection::summary() const {
    qsizetype functionCount = 0;
    for (const InspectedUnit& unit : units) {
        functionCount += std::ssize(*unit.functions);
    }
    QString files = counted(std::ssize(plan.files), "file");
    if (units.size() < plan.files.size()) {
        files = QString("%1 of %2").arg(units.size()).arg(files);
    }
    return files + ", " + counted(functionCount, "function") +
           (failedUnits() > 0 ? ", " + counted(failedUnits(), "file") + " failed" : "");
}

void to_json(Json& json, const InspectPlan::File& file) {
    json = {{"label", file.label}, {"source", file.source}};
}

void from_json(const Json& json, InspectPlan::File& file) {
    json.at("label").get_to(file.label);
    json.at("source").get_to(file.source);
}

QByteArray runLine(const InspectPlan& plan) {
    return toJsonLine(runRecord("inspect-plan", {{"root", plan.root},
                                                 {"files", plan.files},
                                                 {"compilers", plan.compilers},
                                                 {"notes", plan.notes}}));
}

void from_json(const Json& json, InspectPlan& plan) {
    json.at("root").get_to(plan.root);
    json.at("files").get_to(plan.files);
    json.at("compilers").get_to(plan.compilers);
    json.at("notes").get_to(plan.notes);
}

QByteArray runLine(const InspectedUnit& unit) {
    return toJsonLine(runRecord("unit-inspected", unit));
}

void to_json(Json& json, const InspectedUnit& unit) {
    json = {{"label", unit.label},
            {"source", unit.source},
            {"compiled", unit.compiled()},
            {"from_cache", unit.fromCache},
            {"compiler", unit.compiler},
            {"flags", unit.flags},
            {"telemetry", unit.telemetryId},
            {"source_digests", unit.sourceDigests},
            {"diagnostics", unit.diagnostics}};
}

void from_json(const Json& json, InspectedUnit& unit) {
    json.at("label").get_to(unit.label);
    json.at("source").get_to(unit.source);
    json.at("from_cache").get_to(unit.fromCache);
    json.at("compiler").get_to(unit.compiler);
    json.at("flags").get_to(unit.flags);
    json.at("telemetry").get_to(unit.telemetryId);
    json.at("source_digests").get_to(unit.sourceDigests);
    json.at("diagnostics").get_to(unit.diagnostics);
}

} // namespace gccai
