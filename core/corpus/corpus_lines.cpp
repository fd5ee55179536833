#include "core/corpus/corpus_lines.h"

#include "core/ir/telemetry_reader.h"
#include "core/lab/lab_json.h"
#include "plugin/schema/unit_totals.h"

namespace gccai {

auto jsonFields(CorpusDesign& design) {
    return std::tuple(field("gcc_version", design.gccVersion), field("target", design.target),
                      field("flags", design.flags), field("objective", design.objective),
                      field("per_function", design.isPerFunction), field("start", design.start),
                      field("actions", design.actions), field("runs", design.runs),
                      field("benchmark_cmd", design.benchmarkCommand));
}

auto jsonFields(CorpusWorkload& workload) {
    const std::tuple own(field("workload", workload.id), field("name", workload.name),
                         field("path", workload.path), field("problem", workload.problem),
                         field("host", workload.host), field("unit_flags", workload.unitFlags),
                         field("source_digests", workload.sourceDigests));
    return std::tuple_cat(own, jsonFields(workload.design));
}

namespace {

QByteArray corpusLine(const char* event, const CorpusWorkload& workload, Json fields) {
    Json record{{"schema", corpusSchema}, {"event", event}, {"workload", workload.id}};
    fields.erase("schema");
    fields.erase("event");
    record.update(fields);
    return toJsonLine(record);
}

Json fieldsOf(const CorpusUnit& unit) {
    Json fields{{"unit", unit.path}, {"functions", unit.functions}};
    for (std::size_t index = 0; index < featureCount; ++index) {
        if (hasTotal(index)) {
            fields[std::string(totalPrefix).append(featureTable[index].key)] = unit.totals[index];
        }
    }
    return fields;
}

Json fieldsOf(const CorpusFunction& function, const QStringList& actions) {
    Json fields = function.record;
    fields["body"] = function.body;
    if (function.gains.empty()) {
        return fields;
    }
    Json gains = Json::object();
    for (qsizetype action = 0; action < actions.size(); ++action) {
        if (function.gains[action] != 0) {
            gains[actions[action].toStdString()] = function.gains[action];
        }
    }
    fields.update({{"cost", function.cost},
                   {"start_gain", function.startGain},
                   {"inputs", inputsToJson(function.inputs)},
                   {"gains", gains}});
    return fields;
}

CorpusFunction functionOf(const Json& record, const QStringList& actions) {
    CorpusFunction function{.record = record, .body = record.at("body")};
    function.cost = record.value("cost", qint64{0});
    if (function.cost > 0) {
        function.startGain = record.at("start_gain");
        function.inputs = inputsFromJson(record.at("inputs"));
        for (const QString& action : actions) {
            function.gains.push_back(record.at("gains").value(action.toStdString(), qint64{0}));
        }
    }
    return function;
}

Outcome<> addRecord(const Json& record, std::vector<CorpusWorkload>& workloads,
                    std::vector<std::size_t>& promised) {
    const QString event = stringField(record, "event");
    if (event == "workload") {
        workloads.push_back(record);
        promised.push_back(record.at("records"));
        return Done{};
    }
    if (workloads.empty() || workloads.back().id != stringField(record, "workload")) {
        return failure("it does not follow the record of its workload.");
    }
    CorpusWorkload& workload = workloads.back();
    if (event == "function") {
        workload.functions.push_back(functionOf(record, workload.design.actions));
    } else if (event == "variant") {
        workload.variants.push_back(record);
    }
    return Done{};
}

Outcome<> addLine(std::string_view line, std::vector<CorpusWorkload>& workloads,
                  std::vector<std::size_t>& promised) {
    const Outcome<Json> record = parseJson(QByteArrayView(line));
    if (Outcome<> known = record ? checkSchema(*record, corpusSchema) : record.problem(); !known) {
        return known;
    }
    try {
        return addRecord(*record, workloads, promised);
    } catch (const Json::exception& error) {
        return failure(describeJsonError(error));
    }
}

} // namespace

QByteArray linesOfWorkload(const CorpusWorkload& workload) {
    Json heading = workload;
    heading["records"] = workload.functions.size() + workload.variants.size();
    QByteArray lines = corpusLine("workload", workload, heading);
    for (const CorpusUnit& unit : workload.units()) {
        lines += corpusLine("unit", workload, fieldsOf(unit));
    }
    for (const Estimate& variant : workload.variants) {
        lines += corpusLine("variant", workload, variant);
    }
    for (const CorpusFunction& function : workload.functions) {
        lines += corpusLine("function", workload, fieldsOf(function, workload.design.actions));
    }
    return lines;
}

Outcome<std::vector<CorpusWorkload>> readWorkloadLines(const QByteArray& lines) {
    std::vector<CorpusWorkload> workloads;
    std::vector<std::size_t> promised;
    int number = 0;
    for (const std::string_view line : linesOf(lines)) {
        ++number;
        const Outcome<> added =
            QByteArrayView(line).trimmed().isEmpty() ? Done{} : addLine(line, workloads, promised);
        if (!added) {
            return failure(QString("line %1: %2").arg(number).arg(added.problem().message));
        }
    }
    for (std::size_t index = 0; index < workloads.size(); ++index) {
        const CorpusWorkload& workload = workloads[index];
        if (workload.functions.size() + workload.variants.size() != promised[index]) {
            return failure(QString("some records of %1 are missing.").arg(workload.name));
        }
    }
    return workloads;
}

Outcome<CorpusWorkload> readWorkloadHeading(const QByteArray& lines) {
    std::vector<CorpusWorkload> workloads;
    std::vector<std::size_t> promised;
    const Outcome<> added =
        addLine(lines.left(lines.indexOf('\n')).toStdString(), workloads, promised);
    return added ? Outcome(workloads.front()) : added.problem();
}

Json designAsJson(const CorpusDesign& design) {
    return design;
}

} // namespace gccai
