#pragma once

#include "core/bisect/bisect_job.h"
#include "core/differential/differential_job.h"
#include "core/files/texts.h"
#include "core/inspect/inspect_job.h"
#include "core/learn/evaluation.h"
#include "core/pack/findings.h"
#include "core/repair/repair_request.h"
#include "core/tune/tune_request.h"

namespace gccai::pack {

using RunRequest = std::variant<InspectRequest, LabRequest, DifferentialRequest, BisectRequest,
                                TuneRequest, EvaluationRequest, RepairRequest>;

/// What packing and repeating need to know of a run, whatever its kind.
struct RecordedRun {
    RunInfo info;
    RunRequest request;
    Findings findings;

    std::vector<Compiler> compilers; ///< Empty if its kind records none.
    QMap<QString, QString> digests;  ///< Of the files that it read, as far as it says.
    QStringList sources;             ///< All that it compiled; empty if it does not say.

    QStringList telemetryIds;
    QStringList textDigests;
    QString nestedRun; ///< The folder of the Lab's run that judged a search.

    Texts originals;                        ///< The files that a repair looked at, as they were.
    QMap<QString, QByteArrayList> proposed; ///< What its candidates made of them.
};

/// Opens it as its mode would. It runs nothing.
Outcome<RecordedRun> loadRecordedRun(const QString& path, JobContext& job);

} // namespace gccai::pack
