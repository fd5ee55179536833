#pragma once

#include "core/repair/examiner.h"
#include "core/repair/repair_journal.h"

namespace gccai {

/// Asks the model until a candidate is acceptable or the attempts are used up, telling it each time
/// why the last was rejected. Fails if the model cannot be asked, or its code cannot be confined.
Outcome<> repairWithModel(Examiner& examiner, CaseJournal& journal);

} // namespace gccai
