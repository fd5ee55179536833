#include "core/passes/unit_finder.h"

#include "core/files/file_io.h"
#include "core/inspect/unit_inspector.h"
#include "core/ir/function_lookup.h"

#include <QRegularExpression>

namespace gccai {
namespace {

/// "scale" of "geometry::Shape<int>::scale(double)".
QByteArray identifierIn(const QString& name) {
    static const QRegularExpression lastBeforeParameters(R"((\w+)(<.*>)?(\(|$))");
    return lastBeforeParameters.match(readableName(name)).captured(1).toUtf8();
}

std::vector<const Unit*> unitsMentioning(const QString& name, const PreparedProject& project) {
    const QByteArray identifier = identifierIn(name);
    std::vector<const Unit*> units;
    for (const Unit& unit : project.units) {
        if (const Outcome<QByteArray> text = readFile(unit.source);
            text && text->contains(identifier)) {
            units.push_back(&unit);
        }
    }
    return units;
}

Inspection inspectUnits(const std::vector<const Unit*>& units, UnitInspector& inspector,
                        JobContext& job) {
    Inspection inspection;
    inspection.units.resize(units.size());
    job.forEachInParallel(units.size(), 0, [&](std::size_t index) {
        inspection.units[index] = inspector.inspect(*units[index]).value_or(InspectedUnit());
    });
    return inspection;
}

} // namespace

Outcome<FunctionHome> findUnitOf(const QString& name, const PreparedProject& project,
                                 const Workspace& workspace, JobContext& job) {
    std::vector<const Unit*> all;
    for (const Unit& unit : project.units) {
        if (name.startsWith(unit.label + ':')) {
            return FunctionHome{&unit, name.mid(unit.label.size() + 1)};
        }
        all.push_back(&unit);
    }
    if (all.size() == 1) {
        return FunctionHome{all.front(), name};
    }
    if (const Outcome<> created = workspace.create(); !created) {
        return created.problem();
    }
    job.report({.activity = "Looking for " + name});
    UnitInspector inspector(project, workspace, true, {}, job);
    const std::vector<const Unit*> likely = unitsMentioning(name, project);
    Inspection inspection = inspectUnits(likely, inspector, job);
    if (functionsCalled(inspection.functions(), name).empty()) {
        // A file that GCC crashes on lists no functions, and is the one most worth a look.
        const auto failed = std::ranges::find(inspection.units, false, &InspectedUnit::compiled);
        if (failed != inspection.units.end() && !job.stopRequested()) {
            return FunctionHome{likely[failed - inspection.units.begin()], name};
        }
        inspection = inspectUnits(all, inspector, job);
        // Inspecting does not see a function that nothing calls.
        if (likely.size() == 1 && functionsCalled(inspection.functions(), name).empty()) {
            return FunctionHome{likely.front(), name};
        }
    }
    const Outcome<const FunctionRecord*> found = findFunction(inspection.functions(), name);
    if (job.stopRequested() || !found) {
        return job.stopRequested() ? cancellation() : found.problem();
    }
    return FunctionHome{&*std::ranges::find(project.units, (*found)->unitLabel, &Unit::label),
                        (*found)->symbol};
}

} // namespace gccai
