#pragma once

#include "plugin/flow_facts.h"
#include "plugin/schema/features.h"

namespace gccai::plugin {

/// Measures every feature of the table on a function in SSA form.
FeatureValues countFeatures(function* fun, const FlowFacts& flow);

} // namespace gccai::plugin
