#include "core/lab/lab_events.h"

#include "core/lab/lab_json.h"
#include "core/workspace/run.h"

namespace gccai {
namespace {

/// In the order of `LabEvent`.
constexpr std::array eventNames{"plan",      "build",           "neutrality",  "sample",
                                "footprint", "fault",           "phase-ended", "note",
                                "verdicts",  "promotion-check", "decision"};
static_assert(eventNames.size() == std::variant_size_v<LabEvent>);

template <std::size_t index = 0>
Outcome<std::optional<LabEvent>> decodeEvent(const QString& name, const Json& record) {
    if constexpr (index == eventNames.size()) {
        return std::optional<LabEvent>();
    } else {
        if (name != eventNames[index]) {
            return decodeEvent<index + 1>(name, record);
        }
        auto event = decode<std::variant_alternative_t<index, LabEvent>>(record);
        if (!event) {
            return event.problem();
        }
        return std::optional<LabEvent>(std::move(*event));
    }
}

} // namespace

QByteArray runLine(const LabEvent& event) {
    if (const auto* analysis = std::get_if<Analysis>(&event);
        analysis != nullptr && !analysis->isFinal) {
        return {};
    }
    const Json fields = std::visit([](const auto& payload) { return Json(payload); }, event);
    return toJsonLine(runRecord(eventNames.at(event.index()), fields, labSchema));
}

Outcome<std::optional<LabEvent>> readLabEvent(const Json& record) {
    return decodeEvent(stringField(record, "event"), record);
}

QString verdictName(Verdict verdict) {
    return Json(verdict).get<QString>();
}

} // namespace gccai
