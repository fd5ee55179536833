#include "views/repair/applied_repairs.h"

#include "core/repair/repair_request.h"
#include "views/shell/session.h"

namespace gccai {

AppliedRepairs::AppliedRepairs(Session& session)
    : session_(session), readLane_(session.jobs()), writeLane_(session.jobs()) {
    connect(&session, &Session::projectChanged, this, [this] {
        writeLane_.abandon();
        reload();
    });
}

void AppliedRepairs::reload() {
    known_ = {};
    readLane_.start(
        {},
        [program = session_.program()](JobContext& /*job*/) {
            Known known{.history = repairsInEffect(program)};
            if (known.history.problem.isEmpty() && !workTreeOf(program.home()).isEmpty()) {
                known.uncommitted = uncommittedAmong(known.history.repairs);
            }
            return Outcome(known);
        },
        [this](Outcome<Known> known) {
            known_ = known ? std::move(*known) : Known();
            emit changed();
        });
}

const UndoRecord* AppliedRepairs::toUndo(const QString& name) const {
    const std::vector<UndoRecord>& repairs = known_.history.repairs;
    const auto own = std::ranges::find(repairs, repairTitle(name), &UndoRecord::description);
    if (own != repairs.end()) {
        return &*own;
    }
    return repairs.empty() ? nullptr : &repairs.front();
}

QString AppliedRepairs::describeUndo(const QString& name) const {
    if (const UndoRecord* record = toUndo(name)) {
        return record->description + record->time.toLocalTime().toString(", MMM d, HH:mm");
    }
    return known_.history.problem.isEmpty() ? "Nothing to undo" : known_.history.problem;
}

void AppliedRepairs::undo(const UndoRecord& record) {
    writeLane_.start(
        {.title = "Undo a repair",
         .command = session_.program().commandLine(repairRunKind, {"--undo"})},
        [record, workspace = session_.program().workspace()](JobContext& /*job*/) {
            return undoRepair(record, workspace);
        },
        [this, path = record.path](const Outcome<>& outcome) {
            reload();
            outcome ? emit undone(path) : emit failed(outcome.problem().message);
        });
    emit changed();
}

void AppliedRepairs::commit() {
    QStringList paths;
    for (const UndoRecord& record : uncommitted().repairs) {
        paths << record.path;
    }
    writeLane_.start(
        {.title = "Commit the repairs",
         .command = session_.program().commandLine(repairRunKind, {"--commit-applied"})},
        [repairs = uncommitted()](JobContext& /*job*/) { return commitRepairs(repairs); },
        [this, paths](const Outcome<QString>& id) {
            reload();
            id ? emit committed(*id, paths) : emit failed(id.problem().message);
        });
    emit changed();
}

} // namespace gccai
