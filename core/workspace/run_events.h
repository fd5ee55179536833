#pragma once

// For a run that is a series of events, each an alternative of one std::variant. `names` has their
// names in the same order. Slow to compile: include this in sources only.

#include "core/files/json.h"
#include "core/workspace/run_reader.h"

#include <variant>

namespace gccai {

template <typename Event>
using EventNames = std::array<const char*, std::variant_size_v<Event>>;

template <typename Event>
QByteArray eventLine(const Event& event, const EventNames<Event>& names, const char* schema) {
    const Json fields = std::visit([](const auto& payload) { return Json(payload); }, event);
    return toJsonLine(runRecord(names.at(event.index()), fields, schema));
}

/// Nothing for a record of another event.
template <typename Event, std::size_t index = 0>
Outcome<std::optional<Event>> decodeEvent(const Json& record, const EventNames<Event>& names) {
    if constexpr (index == std::variant_size_v<Event>) {
        return std::optional<Event>();
    } else {
        if (stringField(record, "event") != names[index]) {
            return decodeEvent<Event, index + 1>(record, names);
        }
        auto event = decode<std::variant_alternative_t<index, Event>>(record);
        if (!event) {
            return event.problem();
        }
        return std::optional<Event>(std::move(*event));
    }
}

/// Applies each event of a stored run of that kind to `state`.
template <typename Event, typename State>
Outcome<RunInfo> replayEvents(const QString& run, const QString& kind,
                              const EventNames<Event>& names, State& state) {
    return readRun(run, kind, [&](const Json& record) -> Outcome<> {
        const Outcome<std::optional<Event>> event = decodeEvent<Event>(record, names);
        if (event && *event) {
            state.apply(**event);
        }
        return event ? Outcome<>(Done{}) : event.problem();
    });
}

} // namespace gccai
