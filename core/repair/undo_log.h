#pragma once

// A record is on the disk before any file that it names is written. So whenever we are killed, each
// file is either as it was or as it was meant to be, and the record can restore it.

#include "core/git/text_diff.h"
#include "core/project/program.h"

#include <QDateTime>

namespace gccai {

struct UndoRecord {
    QString path;    ///< Of the record itself.
    QString program; ///< The file, folder or database that was repaired.
    QDateTime time;
    QString description;
    std::vector<FileChange> changes;
};

/// Fails, before anything is written, unless each file still holds its `before`.
Outcome<UndoRecord> writeWithUndo(const std::vector<FileChange>& changes,
                                  const QString& description, const Program& program);

struct RepairHistory {
    std::vector<UndoRecord> repairs; ///< The newest first.
    QString problem;                 ///< Why the list stops early, if it does.
};

/// The repairs that are still in effect, among those of this program or of files in it.
RepairHistory repairsInEffect(const Program& program);

/// The `description` of a repair of the program with this name.
QString repairTitle(const QString& name);

/// Restores the files and closes the record. It writes nothing if one was edited after the repair.
Outcome<> undoRepair(const UndoRecord& record, const Workspace& workspace);

} // namespace gccai
