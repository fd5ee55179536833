#include "core/ir/telemetry_reader.h"

#include "core/files/json.h"
#include "plugin/schema/telemetry.h"

namespace gccai {
namespace {

template <typename Record>
Outcome<Record> readRecord(std::string_view line) {
    const Outcome<Json> json = parseJson({line.data(), std::ssize(line)});
    const Outcome<> known =
        json ? checkSchema(*json, QString::fromUtf8(telemetry::schema)) : json.problem();
    Outcome<Record> record = known ? decode<Record>(*json) : known.problem();
    if (!record) {
        return failure("A telemetry record cannot be read: " + record.problem().message + '.');
    }
    return record;
}

} // namespace

std::vector<std::string_view> linesOf(const QByteArray& text) {
    std::vector<std::string_view> lines;
    std::string_view rest(text.constData(), text.size());
    while (!rest.empty()) {
        lines.push_back(rest.substr(0, rest.find('\n')));
        rest.remove_prefix(std::min(rest.size(), lines.back().size() + 1));
    }
    return lines;
}

bool isEvent(std::string_view line, std::string_view event) {
    constexpr std::string_view key = R"("event":")";
    const std::size_t keyStart = line.find(key);
    if (keyStart == std::string_view::npos) {
        return false;
    }
    const std::string_view value = line.substr(keyStart + key.size());
    return value.substr(0, value.find('"')) == event;
}

SplitTelemetry splitTelemetry(const QByteArray& lines) {
    SplitTelemetry split;
    for (const std::string_view line : linesOf(lines)) {
        QByteArray& part = isEvent(line, telemetry::irEvent) ? split.functions : split.details;
        part.append(line.data(), std::ssize(line)).append('\n');
    }
    return split;
}

Outcome<std::vector<FunctionRecord>> readFunctions(const QByteArray& functionLines) {
    std::vector<FunctionRecord> functions;
    for (const std::string_view line : linesOf(functionLines)) {
        Outcome<FunctionRecord> function = readRecord<FunctionRecord>(line);
        if (!function) {
            return function.problem();
        }
        functions.push_back(std::move(*function));
    }
    return functions;
}

Outcome<FunctionDetail> readFunctionDetail(const QByteArray& detailLines, const QString& symbol) {
    const std::string symbolField = R"("symbol":)" + Json(symbol).dump() + ',';
    std::optional<Cfg> cfg;
    std::optional<Ranges> ranges;
    for (const std::string_view line : linesOf(detailLines)) {
        if (line.substr(0, line.find(R"("unit":)")).find(symbolField) == std::string_view::npos) {
            continue;
        }
        if (isEvent(line, telemetry::cfgEvent)) {
            Outcome<Cfg> record = readRecord<Cfg>(line);
            if (!record) {
                return record.problem();
            }
            cfg = std::move(*record);
        } else if (isEvent(line, telemetry::rangesEvent)) {
            Outcome<Ranges> record = readRecord<Ranges>(line);
            if (!record) {
                return record.problem();
            }
            ranges = std::move(*record);
        }
    }
    if (!cfg || !cfg->isWhole()) {
        return failure(QString("No whole graph was recorded for %1.").arg(symbol));
    }
    return FunctionDetail{.cfg = std::move(*cfg), .ranges = std::move(ranges)};
}

} // namespace gccai
