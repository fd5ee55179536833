#pragma once

#include "core/repair/repair_case.h"
#include "core/repair/repair_request.h"
#include "core/repair/text_store.h"
#include "core/workspace/run.h"

namespace gccai {

struct RepairRun {
    RunInfo info;
    RepairRequest request;
    std::vector<RepairCase> cases;
};

/// Adds events to one case, and publishes them.
class CaseJournal {
public:
    using What = decltype(RepairEvent::what);

    CaseJournal(RepairCase& repairCase, const Workspace& workspace, JobContext& job)
        : case_(repairCase), store_(workspace), job_(job) {}

    [[nodiscard]] const RepairCase& current() const { return case_; }
    void add(What what);

private:
    RepairCase& case_;
    TextStore store_;
    JobContext& job_;
};

QByteArray runLine(const RepairEvent& event);

/// With its files as digests, and as a patch to read.
Json candidateAsJson(const RepairCandidate& candidate);

/// Opens a recorded run, whole or cut short.
Outcome<RepairRun> loadRepairRun(const QString& directory);

} // namespace gccai
