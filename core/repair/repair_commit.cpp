#include "core/repair/repair_commit.h"

#include "core/files/file_io.h"
#include "core/files/texts.h"
#include "core/git/git_commit.h"

namespace gccai {
namespace {

/// The repairs that lead, one after another, from what is committed to the files as they are now.
std::vector<UndoRecord> standingSinceCommit(const std::vector<UndoRecord>& newestFirst) {
    Texts earlier; // Each file as it was before the repairs that are taken so far.
    const auto isLastEdit = [&earlier](const FileChange& change) {
        const Outcome<QByteArray> text =
            earlier.contains(change.path) ? Outcome(earlier[change.path]) : readFile(change.path);
        return text && *text == change.after;
    };
    std::vector<UndoRecord> standing;
    for (const UndoRecord& repair : newestFirst) {
        if (!std::ranges::all_of(repair.changes, isLastEdit)) {
            continue;
        }
        if (const Outcome<bool> isKnown = isCommitted(repair.changes); isKnown && *isKnown) {
            continue;
        }
        for (const FileChange& change : repair.changes) {
            earlier[change.path] = change.before;
        }
        standing.insert(standing.begin(), repair);
    }
    return standing;
}

/// The repair's changes, after those that `earlier` repairs made to the same files.
std::vector<FileChange> changesUpTo(const UndoRecord& repair,
                                    const std::vector<UndoRecord>& earlier) {
    std::vector<FileChange> changes;
    for (const UndoRecord& each : earlier) {
        for (const FileChange& change : each.changes) {
            if (std::ranges::count(repair.changes, change.path, &FileChange::path) > 0) {
                changes.push_back(change);
            }
        }
    }
    changes.insert(changes.end(), repair.changes.begin(), repair.changes.end());
    return changes;
}

} // namespace

UncommittedRepairs uncommittedAmong(const std::vector<UndoRecord>& repairs) {
    UncommittedRepairs uncommitted;
    for (const UndoRecord& repair : standingSinceCommit(repairs)) {
        if (const Outcome<bool> fits = isCommitted(changesUpTo(repair, uncommitted.repairs))) {
            uncommitted.repairs.push_back(repair);
        } else {
            uncommitted.obstacles << fits.problem().message;
        }
    }
    return uncommitted;
}

Outcome<QString> commitRepairs(const UncommittedRepairs& uncommitted) {
    if (uncommitted.repairs.empty()) {
        return failure(
            uncommitted.obstacles.isEmpty()
                ? "There is no repair to commit: each is committed, undone or edited since."
                : uncommitted.obstacles.join('\n'));
    }
    std::vector<FileChange> changes;
    QStringList titles;
    for (const UndoRecord& repair : uncommitted.repairs) {
        changes.insert(changes.end(), repair.changes.begin(), repair.changes.end());
        titles << repair.description;
    }
    titles.removeDuplicates();
    const QString subject =
        titles.size() == 1 ? QString() : QString("Repair %1 programs\n\n").arg(titles.size());
    return commitChanges(changes, subject + titles.join('\n') + '\n');
}

} // namespace gccai
