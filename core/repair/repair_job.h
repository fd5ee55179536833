#pragma once

// Each of these records a run, and publishes a `RepairEvent` for each thing that it learns.

#include "core/repair/repair_journal.h"

namespace gccai {

/// Diagnoses each program, finds candidates, and applies the best if the request says so. What goes
/// wrong with one program is a note of its case, and does not stop the others.
Outcome<RepairRun> runRepair(const RepairRequest& request, JobContext& job);

// The window's next steps with one case of such a run. Each returns the case as it then is.

Outcome<RepairCase> askModelAbout(RepairCase repairCase, const RepairRequest& request,
                                  JobContext& job);

/// The person kept some of a candidate's hunks, or typed in it. The result is checked afresh, and
/// is not added to the case.
Outcome<RepairCandidate> validateEdited(const RepairCandidate& edited, const RepairCase& repairCase,
                                        const RepairRequest& request, JobContext& job);

Outcome<RepairCase> acceptCandidate(const RepairCandidate& candidate, RepairCase repairCase,
                                    const RepairRequest& request, JobContext& job);

/// `candidate` with `after` as the new text of one file, and with no checks. Its steps say who made
/// what is left.
RepairCandidate withEditedFile(RepairCandidate candidate, const QString& path,
                               const QByteArray& after, bool wasTyped);

} // namespace gccai
