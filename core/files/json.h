#pragma once

// Slow to compile: include this in sources, and json_fwd.h in headers.

#include "core/files/json_fwd.h"
#include "core/jobs/outcome.h"

#include <QByteArrayView>
#include <QMap>
#include <nlohmann/json.hpp>

#include <optional>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(gccai::Json& json, const QString& text) { json = text.toStdString(); }
    static void from_json(const gccai::Json& json, QString& text) {
        text = QString::fromStdString(json.get_ref<const std::string&>());
    }
};

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    static void to_json(gccai::Json& json, const std::optional<Value>& value) {
        json = value ? gccai::Json(*value) : gccai::Json();
    }
    static void from_json(const gccai::Json& json, std::optional<Value>& value) {
        value = json.is_null() ? std::nullopt : std::optional(json.get<Value>());
    }
};

template <typename Value>
struct nlohmann::adl_serializer<QMap<QString, Value>> {
    static void to_json(gccai::Json& json, const QMap<QString, Value>& map) {
        json = gccai::Json::object();
        auto& entries = json.get_ref<gccai::Json::object_t&>();
        for (auto entry = map.begin(); entry != map.end(); ++entry) {
            entries.emplace_back(entry.key().toStdString(), entry.value());
        }
    }
    static void from_json(const gccai::Json& json, QMap<QString, Value>& map) {
        for (const auto& entry : json.get_ref<const gccai::Json::object_t&>()) {
            map.insert(QString::fromStdString(entry.first), entry.second.template get<Value>());
        }
    }
};

namespace gccai {

inline constexpr int jsonNestingLimit = 100;

/// The failure says where the text stops being JSON.
Outcome<Json> parseJson(QByteArrayView text);

/// One line, with its newline.
QByteArray toJsonLine(const Json& json);
QByteArray toIndentedJson(const Json& json);

/// Refuses a record whose `schema` is not `expected`, and names a newer version as such.
Outcome<> checkSchema(const Json& record, const QString& expected);

QString describeJsonError(const Json::exception& error);

/// Converts through `from_json`. A missing or mistyped field is a failure, not an exception.
template <typename Value>
Outcome<Value> decode(const Json& json) {
    try {
        return json.get<Value>();
    } catch (const Json::exception& error) {
        return failure(describeJsonError(error));
    }
}

template <typename Value>
Outcome<> decodeInto(const Json& json, Value& target) {
    Outcome<Value> value = decode<Value>(json);
    if (!value) {
        return value.problem();
    }
    target = std::move(*value);
    return Done{};
}

template <typename Value>
Outcome<Value> decodeText(QByteArrayView text) {
    const Outcome<Json> json = parseJson(text);
    return json ? decode<Value>(*json) : Outcome<Value>(json.problem());
}

/// The string under `key`; empty if `json` has none.
QString stringField(const Json& json, const char* key);

} // namespace gccai
