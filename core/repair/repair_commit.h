#pragma once

// One commit for a whole review: the repairs that were applied one by one, and not undone.

#include "core/repair/undo_log.h"

namespace gccai {

/// Those of `repairs` that git does not have yet, the oldest first. A repair is left out if one of
/// its files was edited after it, since that file now holds more than was checked.
std::vector<UndoRecord> uncommittedAmong(const std::vector<UndoRecord>& repairs);

/// Returns the commit's id. As `commitChanges`, it leaves all other work as it is.
Outcome<QString> commitRepairs(const std::vector<UndoRecord>& repairs);

} // namespace gccai
