#pragma once

// Lists a struct's JSON keys once, for both directions. Beside the struct's other JSON code, write
//
//     auto jsonFields(Point& point) {
//         return std::tuple(field("x", point.x), field("y", point.y));
//     }
//
// A key that a record lacks leaves its member as it is, so records outlive the adding of a field.

#include "core/files/json.h"

namespace gccai {

template <typename Member>
std::pair<const char*, Member*> field(const char* key, Member& member) {
    return {key, &member};
}

template <typename Value>
concept HasJsonFields = requires(Value& value) {
    jsonFields(value);
};

template <HasJsonFields Value>
void to_json(Json& json, const Value& value) {
    json = Json::object();
    std::apply([&json](auto... fields) { ((json[fields.first] = *fields.second), ...); },
               jsonFields(const_cast<Value&>(value)));
}

template <HasJsonFields Value>
void from_json(const Json& json, Value& value) {
    const auto& object = json.get_ref<const Json::object_t&>();
    const auto read = [&object](auto entry) {
        if (const auto found = object.find(entry.first); found != object.end()) {
            found->second.get_to(*entry.second);
        }
    };
    std::apply([&read](auto... fields) { (read(fields), ...); }, jsonFields(value));
}

} // namespace gccai
