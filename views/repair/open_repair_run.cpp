#include "views/repair/open_repair_run.h"

#include "core/repair/repair_job.h"

namespace gccai {

void OpenRepairRun::clear() {
    lane_.abandon();
    replace({}, false);
}

void OpenRepairRun::load(const QString& directory) {
    isJobAboutCase_ = false;
    lane_.start(
        {}, [directory](JobContext& /*job*/) { return loadRepairRun(directory); },
        [this](Outcome<RepairRun> loaded) {
            replace(loaded ? std::move(*loaded) : RepairRun(), true);
            emit jobEnded(loaded ? QString() : loaded.problem().message);
        });
    emit changed();
}

void OpenRepairRun::find(const RepairRequest& request, const QString& command) {
    isJobAboutCase_ = false;
    lane_.start(
        {.title = "Find repairs", .command = command},
        [request](JobContext& job) { return runRepair(request, job); },
        [this](const Outcome<RepairRun>& ended) {
            run_.info = ended ? ended->info : RunInfo();
            emit jobEnded(ended ? QString() : ended.problem().message);
        },
        [this](const std::any& partial) { takeEvent(std::any_cast<const RepairEvent&>(partial)); });
    replace({.request = request}, false);
}

void OpenRepairRun::askModel(RepairCase repairCase, const ModelSettings& model, int maxAttempts) {
    RepairRequest request = run_.request;
    request.model = model;
    request.modelUse = ModelUse::Always;
    request.maxAttempts = maxAttempts;
    repairCase.notes.clear();
    repairCase.promotion.reset();
    isJobAboutCase_ = true;
    lane_.start(
        {.title = "Ask " + model.displayName(),
         .command = request.commandLine(),
         .machineUse = request.optimizes ? MachineUse::Exclusive : MachineUse::Shared},
        [repairCase, request](JobContext& job) { return askModelAbout(repairCase, request, job); },
        [this](const Outcome<RepairCase>& outcome) { takeCase(outcome); });
    emit changed();
}

void OpenRepairRun::accept(const RepairCandidate& candidate, const RepairCase& repairCase,
                           bool commits) {
    RepairRequest request = run_.request;
    request.applies = true;
    request.commits = commits;
    isJobAboutCase_ = true;
    lane_.start(
        {.title = "Apply the repair", .command = request.commandLine()},
        [candidate, repairCase, request](JobContext& job) {
            return acceptCandidate(candidate, repairCase, request, job);
        },
        [this](const Outcome<RepairCase>& outcome) {
            emit filesMayHaveChanged();
            takeCase(outcome);
        });
    emit changed();
}

std::optional<int> OpenRepairRun::takeUndo(const QString& recordPath) {
    const auto undone = std::ranges::find_if(run_.cases, [&](const RepairCase& each) {
        return each.promotion && each.promotion->undoRecord == recordPath;
    });
    if (undone == run_.cases.end() || isRecorded_) {
        return std::nullopt;
    }
    undone->promotion.reset();
    return static_cast<int>(undone - run_.cases.begin());
}

void OpenRepairRun::takeCommit(const QString& id, const QStringList& recordPaths) {
    for (RepairCase& each : run_.cases) {
        if (each.promotion && recordPaths.contains(each.promotion->undoRecord)) {
            each.promotion->commit = id;
        }
    }
}

void OpenRepairRun::replace(RepairRun run, bool isRecorded) {
    run_ = std::move(run);
    isRecorded_ = isRecorded;
    emit replaced();
    emit changed();
}

void OpenRepairRun::takeEvent(const RepairEvent& event) {
    const std::size_t known = run_.cases.size();
    applyRepairEvent(event, run_.cases);
    if (run_.cases.size() > known) {
        emit caseAdded(static_cast<int>(known));
    }
    emit changed();
}

void OpenRepairRun::takeCase(const Outcome<RepairCase>& outcome) {
    if (outcome) {
        *std::ranges::find(run_.cases, outcome->name, &RepairCase::name) = *outcome;
    }
    emit jobEnded(outcome ? QString() : outcome.problem().message);
}

} // namespace gccai
