#include "core/inspect/inspect_job.h"

#include "core/files/json.h"
#include "core/inspect/unit_inspector.h"
#include "core/workspace/run_reader.h"
#include "core/workspace/run_writer.h"

#include <QFileInfo>

#include <numeric>

namespace gccai {
namespace {

InspectPlan planFor(const PreparedProject& project) {
    InspectPlan plan{
        .root = project.root, .compilers = project.compilers(), .notes = project.notes};
    for (const Unit& unit : project.units) {
        plan.files.push_back({unit.label, unit.source});
    }

    return plan;
}

/// Large files go first, so that no core sits idle while the last one compiles.
std::vector<std::size_t> compileOrder(const std::vector<Unit>& units) {
    std::vector<qint64> sizes;
    sizes.reserve(units.size());
    for (const Unit& unit : units) {
        sizes.push_back(QFileInfo(unit.source).size());
    }
    std::vector<std::size_t> order(units.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t unit) { return sizes[unit]; });
    return order;
}

void sortAsPlanned(Inspection& inspection) {
    QHash<QString, qsizetype> places;
    for (const InspectPlan::File& file : inspection.plan.files) {
        places.insert(file.label, places.size());
    }
    std::ranges::sort(inspection.units, {},
                      [&places](const InspectedUnit& unit) { return places.value(unit.label); });
}

Outcome<> addRecord(const Json& record, Inspection& inspection) {
    const QString event = stringField(record, "event");
    if (event == "inspect-plan") {
        return decodeInto(record, inspection.plan);
    }
    if (event == "unit-inspected") {
        return decodeInto(record, inspection.units.emplace_back());
    }
    return Done{};
}

} // namespace

QString InspectRequest::commandLine() const {
    QStringList options;
    if (workers > 0) {
        options << "--jobs" << QString::number(workers);
    }
    if (!useCache) {
        options << "--no-cache";
    }
    return program.commandLine(inspectRunKind, options);
}

Outcome<Inspection> runInspect(const InspectRequest& request, JobContext& job,
                               const Inspection& earlier) {
    const Outcome<PreparedProject> project = prepareProject(request.program, job);
    if (!project) {
        return project.problem();
    }
    const Workspace workspace = request.program.workspace();
    const RunInfo info{.kind = inspectRunKind,
                       .project = request.program.anchor(),
                       .command = request.commandLine(),
                       .git = readGitState(project->root)};
    const Outcome<std::unique_ptr<RunWriter>> run =
        RunWriter::begin(workspace, info, {{"program", request.program}}, job);
    if (!run) {
        return run.problem();
    }
    Inspection inspection{.plan = planFor(*project)};
    job.publish(inspection.plan);

    const int total = static_cast<int>(project->units.size());
    const std::vector<std::size_t> order = compileOrder(project->units);
    UnitInspector inspector(*project, workspace, request.useCache, earlier, job);
    std::mutex resultsMutex;
    job.report({.total = total, .activity = "Compiling"});
    job.forEachInParallel(order.size(), request.workers, [&](std::size_t turn) {
        if (std::optional<InspectedUnit> unit = inspector.inspect(project->units[order[turn]])) {
            const std::scoped_lock lock(resultsMutex);
            job.publish(*unit);
            if (!unit->fromCache) {
                job.log((unit->compiled() ? "Compiled " : "Failed to compile ") + unit->label);
            }
            job.report({static_cast<int>(inspection.units.size()) + 1, total, unit->label});
            inspection.units.push_back(std::move(*unit));
        }
    });
    sortAsPlanned(inspection);

    const Outcome<RunInfo> finished = (*run)->finish(inspection.summary());
    if (job.stopRequested()) {
        return cancellation();
    }
    if (!finished) {
        return finished.problem();
    }
    inspection.run = *finished;
    return inspection;
}

Outcome<Inspection> loadInspection(const QString& runDirectory, JobContext& job) {
    Inspection inspection;
    const Outcome<RunInfo> run = readRun(runDirectory, inspectRunKind, [&](const Json& record) {
        return addRecord(record, inspection);
    });
    if (!run) {
        return run.problem();
    }
    inspection.run = *run;
    FunctionLoader loader(TelemetryStore(workspaceOfRun(run->directory)), inspection.plan.root);
    for (InspectedUnit& unit : inspection.units) {
        if (job.stopRequested()) {
            return cancellation();
        }
        const Outcome<FunctionList> functions =
            unit.compiled() ? loader.load(unit) : unit.functions;
        if (!functions) {
            return functions.problem();
        }
        unit.functions = *functions;
    }
    sortAsPlanned(inspection);
    return inspection;
}

} // namespace gccai
