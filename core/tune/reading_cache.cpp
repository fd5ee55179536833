#include "core/tune/reading_cache.h"

#include "core/files/file_io.h"
#include "core/tune/tune_json.h"

#include <QDir>

namespace gccai {

// As a bare array, since each reading has thousands.
void to_json(Json& json, const FunctionReading& function) {
    json = {function.cost, function.bytes, function.fingerprint};
}

void from_json(const Json& json, FunctionReading& function) {
    function = {json.at(0), json.at(1), json.at(2)};
}

auto jsonFields(Reading& reading) {
    return std::tuple(field("totals", reading.totals), field("functions", reading.functions));
}

std::optional<Reading> ReadingCache::find(const QByteArray& question) const {
    const Outcome<QByteArray> text = readFile(fileOf(question));
    Outcome<Reading> reading = text ? decodeText<Reading>(*text) : text.problem();
    if (!reading || reading->functions.size() != functions_) {
        return std::nullopt;
    }
    reading->isFromCache = true;
    return *reading;
}

void ReadingCache::keep(const QByteArray& question, const Reading& reading) const {
    std::ignore = writeCacheFile(fileOf(question), toJsonLine(reading));
}

void ReadingCache::clear() const {
    QDir(folder_).removeRecursively();
}

QString ReadingCache::fileOf(const QByteArray& question) const {
    return QString("%1/%2.json").arg(folder_, sha256(question).left(32));
}

} // namespace gccai
