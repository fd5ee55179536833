#pragma once

#include "plugin/gcc_headers.h"
#include "plugin/json_writer.h"

namespace gccai::plugin {

struct LoopFacts {
    const class loop* loop = nullptr;
    std::vector<edge> exits;
    int line = 0;
};

/// The shape of a function's control flow. Gathering it leaves GCC's state as it was: GCC's
/// own helpers for these facts set edge flags or add blocks, and so can change the code.
struct FlowFacts {
    std::vector<edge> backEdges;
    std::vector<int> immediateDominators; ///< By block index; -1 for entry and exit.
    int dominatorHeight = 0;
    std::vector<LoopFacts> loops; ///< Parents before their children.
};

FlowFacts gatherFlowFacts(function* fun);

/// The first line of `fun`'s own file on which the loop's header has code; 0 if it has none.
int loopLine(function* fun, const class loop* loop);

void writeLoopTree(JsonWriter& json, const FlowFacts& flow);
void writeEdgePairs(JsonWriter& json, const std::vector<edge>& edges);

} // namespace gccai::plugin
