#include "plugin/flow_facts.h"

#include "plugin/record.h"

namespace gccai::plugin {
namespace {

std::vector<int> readImmediateDominators(function* fun) {
    const bool wasAvailable = dom_info_available_p(CDI_DOMINATORS);
    if (!wasAvailable) {
        calculate_dominance_info(CDI_DOMINATORS);
    }
    std::vector<int> dominators(last_basic_block_for_fn(fun), -1);
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, fun) {
        if (basic_block dominator = get_immediate_dominator(CDI_DOMINATORS, block)) {
            dominators[block->index] = dominator->index;
        }
    }
    if (!wasAvailable) {
        free_dominance_info(CDI_DOMINATORS);
    }
    return dominators;
}

/// One depth-first walk finds the back edges, and meets every block after its dominator.
void walkDepthFirst(function* fun, FlowFacts& flow) {
    struct Visit {
        bool seen = false;
        bool onPath = false;
        unsigned nextSuccessor = 0;
        int dominatorDepth = 0;
    };
    std::vector<Visit> visits(last_basic_block_for_fn(fun));
    std::vector<basic_block> path{ENTRY_BLOCK_PTR_FOR_FN(fun)};
    while (!path.empty()) {
        basic_block block = path.back();
        Visit& visit = visits[block->index];
        if (visit.nextSuccessor == EDGE_COUNT(block->succs)) {
            visit.onPath = false;
            path.pop_back();
            continue;
        }
        edge successor = EDGE_SUCC(block, visit.nextSuccessor++);
        Visit& target = visits[successor->dest->index];
        if (target.onPath) {
            flow.backEdges.push_back(successor);
        } else if (!target.seen) {
            target.seen = true;
            target.onPath = true;
            if (const int parent = flow.immediateDominators[successor->dest->index]; parent >= 0) {
                target.dominatorDepth = visits[parent].dominatorDepth + 1;
                flow.dominatorHeight = std::max(flow.dominatorHeight, target.dominatorDepth);
            }
            path.push_back(successor->dest);
        }
    }
}

std::vector<LoopFacts> readLoops(function* fun) {
    std::vector<LoopFacts> loops;
    if (number_of_loops(fun) <= 1) { // The function's body is loop 0.
        return loops;
    }
    std::vector<std::size_t> positions(number_of_loops(fun));
    for (const class loop* loop : loops_list(fun, 0)) {
        if (loop->header != nullptr) { // A removed loop stays in the tree for a while.
            positions[loop->num] = loops.size();
            loops.push_back({.loop = loop, .exits = {}, .line = loopLine(fun, loop)});
        }
    }
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, fun) {
        for (edge successor : block->succs) {
            const class loop* left = block->loop_father;
            while (loop_outer(left) != nullptr && !flow_bb_inside_loop_p(left, successor->dest)) {
                if (left->header != nullptr) {
                    loops[positions[left->num]].exits.push_back(successor);
                }
                left = loop_outer(left);
            }
        }
    }
    return loops;
}

} // namespace

FlowFacts gatherFlowFacts(function* fun) {
    FlowFacts flow;
    flow.immediateDominators = readImmediateDominators(fun);
    walkDepthFirst(fun, flow);
    flow.loops = readLoops(fun);
    return flow;
}

int loopLine(function* fun, const class loop* loop) {
    for (auto position = gsi_start_nondebug_after_labels_bb(loop->header); !gsi_end_p(position);
         gsi_next_nondebug(&position)) {
        if (const int line = lineWithin(fun, gimple_location(gsi_stmt(position))); line > 0) {
            return line;
        }
    }
    return 0;
}

void writeLoopTree(JsonWriter& json, const FlowFacts& flow) {
    json.beginArray();
    for (const LoopFacts& facts : flow.loops) {
        json.beginObject();
        json.key("id").number(facts.loop->num);
        json.key("parent").number(loop_outer(facts.loop)->num);
        json.key("depth").number(loop_depth(facts.loop));
        json.key("header").number(facts.loop->header->index);
        json.key("blocks").number(facts.loop->num_nodes);
        json.key("line").number(facts.line);
        writeEdgePairs(json.key("exits"), facts.exits);
        json.endObject();
    }
    json.endArray();
}

void writeEdgePairs(JsonWriter& json, const std::vector<edge>& edges) {
    json.beginArray();
    for (edge pair : edges) {
        json.beginArray();
        json.number(pair->src->index);
        json.number(pair->dest->index);
        json.endArray();
    }
    json.endArray();
}

} // namespace gccai::plugin
