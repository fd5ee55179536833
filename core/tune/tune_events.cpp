#include "core/tune/tune_events.h"

#include "core/tune/tune_json.h"
#include "core/tune/tuning.h"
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

Outcome<RunInfo> replayTuneRun(const QString& run, Tuning& tuning) {
    return replayEvents<TuneEvent>(run, tuneRunKind, eventNames, tuning);
}

} // namespace gccai
