#pragma once

#include "plugin/json_writer.h"
#include "plugin/policy/pass_catalog.h"
#include "plugin/telemetry_file.h"

namespace gccai::plugin {

/// Writes the records about gates. They are many and small, so they are appended in batches.
class GateLog {
public:
    explicit GateLog(TelemetryFile output) : output_(std::move(output)) {}

    void decision(const policy::PassInfo& pass, const policy::Rule& rule);
    void action(const policy::Rule& rule, const cgraph_node* node, int line,
                std::string_view choice);
    void evaluation(const policy::PassInfo& pass, bool gccWouldRun, bool runs);
    void audit(const std::string& file, const policy::Rule& rule, long evaluated, long fired);
    void passList(const std::vector<policy::PassInfo>& passes, const std::vector<long>& runs);
    void flush();

private:
    void writePass(const policy::PassInfo& pass);
    void writeRule(const policy::Rule& rule);
    void finishRecord();

    TelemetryFile output_;
    JsonWriter json_;
};

} // namespace gccai::plugin
