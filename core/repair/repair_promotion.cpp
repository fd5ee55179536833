#include "core/repair/repair_promotion.h"

#include "core/git/git_commit.h"
#include "core/repair/repair_report.h"
#include "core/repair/undo_log.h"

namespace gccai {

Promotion promoteCandidate(const RepairCandidate& candidate, const Diagnosis& original,
                           Examiner& examiner) {
    const Subject& subject = examiner.builder().subject();
    const auto mayEdit = [&subject](const FileChange& change) {
        return subject.mayEdit(change.path);
    };
    if (!candidate.isAcceptable() || !std::ranges::all_of(candidate.changes, mayEdit)) {
        return {.detail =
                    "Only a candidate that passed its checks, inside the project, is written."};
    }
    const Workspace workspace = examiner.request().program.workspace();
    const QString title = repairTitle(subject.name);
    const Outcome<UndoRecord> record =
        writeWithUndo(candidate.changes, title, examiner.request().program);
    if (!record) {
        return {.detail = record.problem().message};
    }
    const Outcome<RepairCandidate> again = examiner.validateInPlace(candidate, original);
    Promotion promotion{.result = Promotion::Result::Applied,
                        .checks = again ? again->checks : RepairChecks(),
                        .undoRecord = record->path};
    if (!again || !again->isAcceptable()) {
        const Outcome<> undone = undoRepair(*record, workspace);
        promotion.result = Promotion::Result::RolledBack;
        promotion.detail =
            QString("It did not pass again from the real path. %1 %2")
                .arg(again ? again->firstFailure()->detail : again.problem().message,
                     undone ? "The files are as they were." : undone.problem().message);
        return promotion;
    }
    promotion.written = candidate.changes;
    if (examiner.request().commits) {
        const Outcome<QString> commit = commitChanges(
            candidate.changes,
            title + "\n\n" + describeSteps(candidate, subject.root).join('\n') + '\n');
        promotion.commit = commit ? *commit : QString();
        promotion.detail = commit ? QString() : "It was not committed. " + commit.problem().message;
    }
    return promotion;
}

} // namespace gccai
