#include "core/tune/tune_events.h"

#include "core/tune/tune_json.h"
#include "core/workspace/run_events.h"

namespace gccai {
namespace {

/// In the order of `TuneEvent`.
constexpr std::array eventNames{"plan",       "baseline",  "reference", "build",
                                "checkpoint", "exclusion", "note",      "decision"};

} // namespace

QByteArray runLine(const TuneEvent& event) {
    return eventLine(event, eventNames, tuneSchema);
}

Outcome<std::optional<TuneEvent>> readTuneEvent(const Json& record) {
    return decodeEvent<TuneEvent>(record, eventNames);
}

} // namespace gccai
