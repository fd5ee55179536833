#include "core/files/json.h"

namespace gccai {
namespace {

/// The library copies values recursively, so unbounded nesting could overflow the stack.
bool nestsTooDeeply(QByteArrayView text) {
    int depth = 0;
    bool inString = false;
    for (qsizetype index = 0; index < text.size() && depth <= jsonNestingLimit; ++index) {
        const char byte = text[index];
        if (byte == '"') {
            inString = !inString;
        } else if (inString) {
            index += byte == '\\' ? 1 : 0;
        } else if (byte == '[' || byte == '{') {
            ++depth;
        } else if (byte == ']' || byte == '}') {
            --depth;
        }
    }
    return depth > jsonNestingLimit;
}

QByteArray dump(const Json& json, int indent) {
    return QByteArray::fromStdString(
               json.dump(indent, ' ', false, Json::error_handler_t::replace)) +
           '\n';
}

} // namespace

Outcome<Json> parseJson(QByteArrayView text) {
    if (nestsTooDeeply(text)) {
        return failure(QString("it nests deeper than the limit of %1").arg(jsonNestingLimit));
    }
    try {
        return Json::parse(text.begin(), text.end());
    } catch (const Json::exception& error) {
        return failure(describeJsonError(error));
    }
}

QByteArray toJsonLine(const Json& json) {
    return dump(json, -1);
}

QByteArray toIndentedJson(const Json& json) {
    return dump(json, 2);
}

Outcome<> checkSchema(const Json& record, const QString& expected) {
    const QString found = stringField(record, "schema");
    if (found == expected) {
        return Done{};
    }
    const qsizetype versionStart = expected.lastIndexOf(".v") + 2;
    if (found.startsWith(expected.left(versionStart)) &&
        found.mid(versionStart).toInt() > expected.mid(versionStart).toInt()) {
        return failure(
            QString("it is %1, from a newer release; this one reads %2").arg(found, expected));
    }
    return failure(QString("its schema is \"%1\", not %2").arg(found, expected));
}

QString describeJsonError(const Json::exception& error) {
    const QString message = QString::fromUtf8(error.what());
    return message.section("] ", 1).left(300); // Drops the library's "[json.exception...]".
}

QString stringField(const Json& json, const char* key) {
    const auto found = json.find(key);
    return found != json.end() && found->is_string() ? found->get<QString>() : QString();
}

} // namespace gccai
