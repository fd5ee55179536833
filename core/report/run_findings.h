// For each kind of run, all of its report but the provenance: finding, evidence, and method.
#pragma once

#include "core/graph/graph_layout.h"
#include "core/report/run_provenance.h"

namespace gccai {

struct FindingsRequest {
    QString path;
    const RunProvenance& provenance;
    TextCell cell;
    JobContext& job;
};

Outcome<> addInspectFindings(Report& report, const FindingsRequest& run);
Outcome<> addLabFindings(Report& report, const FindingsRequest& run);
Outcome<> addDifferentialFindings(Report& report, const FindingsRequest& run);
Outcome<> addBisectFindings(Report& report, const FindingsRequest& run);
Outcome<> addTuneFindings(Report& report, const FindingsRequest& run);
Outcome<> addEvaluationFindings(Report& report, const FindingsRequest& run);
Outcome<> addRepairFindings(Report& report, const FindingsRequest& run);

} // namespace gccai
