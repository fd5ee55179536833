#include "plugin/gate_log.h"

#include "plugin/record.h"
#include "plugin/schema/telemetry.h"

namespace gccai::plugin {
namespace {

constexpr std::size_t batchBytes = 60'000;

} // namespace

void GateLog::decision(const policy::PassInfo& pass, const policy::Rule& rule) {
    beginRecord(json_, telemetry::gateEvent, cfun);
    writePass(pass);
    writeRule(rule);
    finishRecord();
}

void GateLog::action(const policy::Rule& rule, const cgraph_node* node, int line,
                     std::string_view choice) {
    beginRecordAbout(json_, telemetry::actionEvent, node->decl);
    json_.key("action").string(policy::actionNames[static_cast<std::size_t>(rule.action)]);
    json_.key("line").number(line);
    if (!choice.empty()) {
        json_.key("choice").string(choice);
    }
    writeRule(rule);
    finishRecord();
}

void GateLog::evaluation(const policy::PassInfo& pass, bool gccWouldRun, bool runs) {
    beginRecord(json_, telemetry::gateEvaluationEvent, cfun);
    writePass(pass);
    json_.key("gcc_gate").boolean(gccWouldRun);
    json_.key("gate").boolean(runs);
    finishRecord();
}

void GateLog::audit(const std::string& file, const policy::Rule& rule, long evaluated, long fired) {
    beginRecord(json_, telemetry::auditEvent, nullptr);
    json_.key("policy").string(file);
    json_.key("rule").string(rule.text);
    json_.key("rule_line").number(rule.line);
    json_.key("evaluated").number(evaluated);
    json_.key("fired").number(fired);
    finishRecord();
}

void GateLog::passList(const std::vector<policy::PassInfo>& passes, const std::vector<long>& runs) {
    beginRecord(json_, telemetry::passListEvent, nullptr);
    json_.key("passes").beginArray();
    for (std::size_t place = 0; place < passes.size(); ++place) {
        json_.beginObject();
        writePass(passes[place]);
        json_.key("family").string(passes[place].family);
        json_.key("allowed").boolean(passes[place].allowed);
        json_.key("per_function").boolean(passes[place].perFunction);
        json_.key("runs").number(runs[place]);
        json_.endObject();
    }
    json_.endArray();
    finishRecord();
}

void GateLog::flush() {
    output_.append(std::exchange(json_, {}).text());
}

void GateLog::writePass(const policy::PassInfo& pass) {
    json_.key("pass").string(pass.dumpName);
    json_.key("pass_name").string(pass.name);
    json_.key("static_pass_number").number(pass.number);
}

void GateLog::writeRule(const policy::Rule& rule) {
    json_.key("rule").string(rule.text);
    json_.key("rule_line").number(rule.line);
    json_.key("scope").string(rule.conditions.empty() ? "global" : "conditional");
}

void GateLog::finishRecord() {
    endRecord(json_);
    if (json_.text().size() > batchBytes) {
        flush();
    }
}

} // namespace gccai::plugin
