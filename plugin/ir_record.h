#pragma once

#include "plugin/flow_facts.h"
#include "plugin/schema/features.h"

namespace gccai::plugin {

std::string signatureOf(function* fun);

/// Writes the `function-ir` line: who the function is, its features and its loop tree.
void writeIrRecord(JsonWriter& json, function* fun, const FlowFacts& flow,
                   const FeatureValues& counts);

} // namespace gccai::plugin
