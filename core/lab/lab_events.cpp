#include "core/lab/lab_events.h"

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

Outcome<std::optional<LabEvent>> readLabEvent(const Json& record) {
    return decodeEvent<LabEvent>(record, eventNames);
}

QString verdictName(Verdict verdict) {
    return Json(verdict).get<QString>();
}

} // namespace gccai
