#pragma once

#include "core/repair/examiner.h"
#include "core/repair/repair_journal.h"

namespace gccai {

/// Adds candidates from GCC's fix-its and the search, the best first, until enough are acceptable.
Outcome<> repairOffline(Examiner& examiner, CaseJournal& journal);

} // namespace gccai
