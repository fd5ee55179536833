#include "core/lab/lab_events.h"

#include "core/lab/experiment.h"
#include "core/lab/lab_json.h"
#include "core/workspace/run_events.h"

namespace gccai {
namespace {

/// In the order of `LabEvent`.
constexpr std::array eventNames{"plan",      "build",           "neutrality",  "sample",
                                "footprint", "fault",           "phase-ended", "note",
                                "verdicts",  "promotion-check", "decision"};

} // namespace

QByteArray runLine(const LabEvent& event) {
    if (const auto* analysis = std::get_if<Analysis>(&event);
        analysis != nullptr && !analysis->isFinal) {
        return {};
    }
    return eventLine(event, eventNames, labSchema);
}

Outcome<RunInfo> replayLabRun(const QString& run, Experiment& experiment) {
    return replayEvents<LabEvent>(run, labRunKind, eventNames, experiment);
}

QString verdictName(Verdict verdict) {
    return Json(verdict).get<QString>();
}

} // namespace gccai
