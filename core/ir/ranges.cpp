#include "core/ir/ranges.h"

#include "core/files/json.h"

#include <QStringList>

namespace gccai {

QString ValueRange::describe() const {
    QStringList parts;
    for (const auto& [low, high] : intervals) {
        parts.append(QString("[%1, %2]").arg(low, high));
    }
    return parts.join(" ∪ ");
}

QString TripCount::describe() const {
    if (exact) {
        return *exact;
    }
    return most ? QString("at most %1").arg(*most) : "unknown";
}

void from_json(const Json& json, ValueRange& value) {
    json.at("name").get_to(value.name);
    json.at("definition").get_to(value.definition);
    json.at("line").get_to(value.line);
    json.at("intervals").get_to(value.intervals);
}

void from_json(const Json& json, TripCount& trips) {
    json.at("id").get_to(trips.loop);
    json.at("trip_count").get_to(trips.exact);
    json.at("max_trip_count").get_to(trips.most);
}

void from_json(const Json& json, Ranges& ranges) {
    json.at("values").get_to(ranges.values);
    json.at("loops").get_to(ranges.loops);
}

} // namespace gccai
