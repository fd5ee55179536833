#pragma once

#include "plugin/flow_facts.h"

namespace gccai::plugin {

/// Writes the `function-cfg` line: every block with its statements, and every edge.
void writeCfgRecord(JsonWriter& json, function* fun, const FlowFacts& flow);

} // namespace gccai::plugin
