#pragma once

#include "plugin/flow_facts.h"

namespace gccai::plugin {

/// Writes the `function-ir` line: who the function is, its features and its loop tree.
void writeIrRecord(JsonWriter& json, function* fun, const FlowFacts& flow);

} // namespace gccai::plugin
