#pragma once

// One commit for a whole review: the repairs that were applied one by one, and not undone.

#include "core/repair/undo_log.h"

namespace gccai {

struct UncommittedRepairs {
    std::vector<UndoRecord> repairs; ///< The oldest first.
    QStringList obstacles;           ///< Why git cannot take the others.
};

/// Those of `repairs` that git does not have yet. A repair is left out if one of its files was
/// edited after it, since that file now holds more than was checked.
UncommittedRepairs uncommittedAmong(const std::vector<UndoRecord>& repairs);

/// Returns the commit's id. As `commitChanges`, it leaves all other work as it is.
Outcome<QString> commitRepairs(const UncommittedRepairs& uncommitted);

} // namespace gccai
