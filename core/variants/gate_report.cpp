#include "core/variants/gate_report.h"

#include "core/files/json.h"
#include "core/ir/telemetry_reader.h"
#include "plugin/schema/telemetry.h"

namespace gccai {
namespace {

void addPassList(const Json& record, GateReport& report) {
    const bool isFirst = report.passes.empty();
    for (const Json& pass : record.at("passes")) {
        report.runs[stringField(pass, "pass")] += pass.at("runs").get<qint64>();
        if (isFirst) {
            report.passes.push_back({.dumpName = pass.at("pass"),
                                     .family = pass.at("family"),
                                     .name = pass.at("pass_name"),
                                     .number = pass.at("static_pass_number"),
                                     .allowed = pass.at("allowed"),
                                     .perFunction = pass.at("per_function")});
        }
    }
}

FunctionOutline outlineOf(const Json& record) {
    FunctionOutline outline{.symbol = stringField(record, "symbol"),
                            .unit = stringField(record, "unit"),
                            .isAfterInlining = record.at("stage") == "ipa",
                            .callees = record.at("callees").get<QStringList>()};
    if (!outline.isAfterInlining) {
        outline.signature = stringField(record, "signature");
        outline.file = stringField(record, "file");
        outline.line = record.at("line");
        outline.body = stringField(record, "body");
        outline.statements = record.at("gimple_statements");
        outline.isOptimised = record.at("optimised");
        outline.isInlinable = record.at("inlinable");
        for (const Json& loop : record.at("loop_tree")) {
            outline.loops.append(loop.at("id").get<int>());
        }
    }
    return outline;
}

void addRecord(std::string_view line, GateReport& report) {
    if (isEvent(line, telemetry::irEvent)) {
        ++report.functions;
        report.functionLines.append(line.data(), std::ssize(line)).append('\n');
        return;
    }
    const Json record = Json::parse(line);
    if (isEvent(line, telemetry::gateEvent) || isEvent(line, telemetry::actionEvent)) {
        report.gatesClosed += isEvent(line, telemetry::gateEvent) ? 1 : 0;
        if (const QString symbol = stringField(record, "symbol"); !symbol.isEmpty()) {
            report.rules[record.at("rule_line")].symbols.insert(symbol);
        }
    } else if (isEvent(line, telemetry::auditEvent)) {
        RuleAudit& audit = report.rules[record.at("rule_line")];
        audit.evaluated += record.at("evaluated").get<qint64>();
        audit.fired += record.at("fired").get<qint64>();
    } else if (isEvent(line, telemetry::passListEvent)) {
        addPassList(record, report);
    } else if (isEvent(line, telemetry::outlineEvent)) {
        report.outlines.push_back(outlineOf(record));
    } else if (isEvent(line, telemetry::inputsEvent)) {
        report.inputs.push_back({stringField(record, "symbol"), stringField(record, "unit"),
                                 inputsFromJson(record.at("inputs"))});
    }
}

} // namespace

Json inputsToJson(const ModelInputs& inputs) {
    Json json = Json::object();
    for (std::size_t input = 0; input < inputCount; ++input) {
        if (inputs[input] != 0) {
            json[inputName(input)] = inputs[input];
        }
    }
    return json;
}

ModelInputs inputsFromJson(const Json& json) {
    ModelInputs inputs{};
    for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
        if (const std::optional<std::size_t> input = findInput(name)) {
            value.get_to(inputs[*input]);
        }
    }
    return inputs;
}

Outcome<> GateReport::add(const QByteArray& telemetry) {
    try {
        for (const std::string_view line : linesOf(telemetry)) {
            addRecord(line, *this);
        }
    } catch (const Json::exception& error) {
        return failure("A telemetry record cannot be read: " + describeJsonError(error) + '.');
    }
    return Done{};
}

} // namespace gccai
