#include "core/repair/repair_commit.h"

#include "core/files/file_io.h"
#include "core/files/texts.h"
#include "core/git/git_commit.h"

namespace gccai {

std::vector<UndoRecord> uncommittedAmong(const std::vector<UndoRecord>& repairs) {
    Texts earlier; // Each file as it was before the repairs that are taken so far.
    const auto isLastEdit = [&earlier](const FileChange& change) {
        const Outcome<QByteArray> text =
            earlier.contains(change.path) ? Outcome(earlier[change.path]) : readFile(change.path);
        return text && *text == change.after;
    };
    std::vector<UndoRecord> uncommitted;
    for (const UndoRecord& repair : repairs) {
        if (std::ranges::all_of(repair.changes, isLastEdit) && !isCommitted(repair.changes)) {
            for (const FileChange& change : repair.changes) {
                earlier[change.path] = change.before;
            }
            uncommitted.insert(uncommitted.begin(), repair);
        }
    }
    return uncommitted;
}

Outcome<QString> commitRepairs(const std::vector<UndoRecord>& repairs) {
    if (repairs.empty()) {
        return failure("There is no repair to commit: each is committed, undone or edited since.");
    }
    std::vector<FileChange> changes;
    QStringList titles;
    for (const UndoRecord& repair : repairs) {
        changes.insert(changes.end(), repair.changes.begin(), repair.changes.end());
        titles << repair.description;
    }
    titles.removeDuplicates();
    const QString subject =
        titles.size() == 1 ? QString() : QString("Repair %1 programs\n\n").arg(titles.size());
    return commitChanges(changes, subject + titles.join('\n') + '\n');
}

} // namespace gccai
