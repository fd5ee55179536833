#include "plugin/feature_counter.h"

#include "plugin/liveness.h"

namespace gccai::plugin {
namespace {

struct OperandTally {
    tree owner = NULL_TREE;
    int indirectAccesses = 0;
    std::vector<tree> addressedLocals;
};

bool tallyAccess(gimple* /*statement*/, tree base, tree /*operand*/, void* tally) {
    if (TREE_CODE(base) == MEM_REF && TREE_CODE(TREE_OPERAND(base, 0)) != ADDR_EXPR) {
        ++static_cast<OperandTally*>(tally)->indirectAccesses;
    }
    return false;
}

bool tallyAddress(gimple* /*statement*/, tree object, tree /*operand*/, void* data) {
    auto* tally = static_cast<OperandTally*>(data);
    tree base = get_base_address(object);
    const bool isVariable = base != NULL_TREE && (VAR_P(base) || TREE_CODE(base) == PARM_DECL);
    if (isVariable && auto_var_in_fn_p(base, tally->owner)) {
        tally->addressedLocals.push_back(base);
    }
    return false;
}

int countDistinct(std::vector<tree>& trees) {
    std::sort(trees.begin(), trees.end());
    return static_cast<int>(std::unique(trees.begin(), trees.end()) - trees.begin());
}

void countStatement(gimple* statement, FeatureValues& counts) {
    ++counts[feature("gimple_statements")];
    counts[feature("memory_reads")] += gimple_vuse(statement) != NULL_TREE ? 1 : 0;
    counts[feature("memory_writes")] += gimple_vdef(statement) != NULL_TREE ? 1 : 0;
    switch (gimple_code(statement)) {
    case GIMPLE_COND:
    case GIMPLE_SWITCH:
        ++counts[feature("branches")];
        break;
    case GIMPLE_CALL:
        ++counts[feature("calls")];
        if (!gimple_call_internal_p(statement) && gimple_call_fndecl(statement) == NULL_TREE) {
            ++counts[feature("indirect_calls")];
        }
        break;
    case GIMPLE_ASSIGN:
        // A clobber looks like an assignment, but only marks the end of a lifetime.
        if (FLOAT_TYPE_P(TREE_TYPE(gimple_assign_lhs(statement))) && !gimple_clobber_p(statement)) {
            ++counts[feature("float_ops")];
        }
        break;
    default:
        break;
    }
}

void countStatements(function* fun, FeatureValues& counts) {
    OperandTally operands;
    operands.owner = fun->decl;
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, fun) {
        for (auto position = gsi_start_phis(block); !gsi_end_p(position); gsi_next(&position)) {
            const bool mergesMemory = virtual_operand_p(gimple_phi_result(position.phi()));
            ++counts[mergesMemory ? feature("virtual_phi_nodes") : feature("phi_nodes")];
        }
        for (auto position = gsi_start_nondebug_bb(block); !gsi_end_p(position);
             gsi_next_nondebug(&position)) {
            gimple* statement = gsi_stmt(position);
            countStatement(statement, counts);
            if (!gimple_clobber_p(statement)) {
                walk_stmt_load_store_addr_ops(statement, &operands, tallyAccess, tallyAccess,
                                              tallyAddress);
            }
        }
    }
    counts[feature("indirect_accesses")] = operands.indirectAccesses;
    counts[feature("address_taken_locals")] = countDistinct(operands.addressedLocals);
}

void countShape(function* fun, const FlowFacts& flow, FeatureValues& counts) {
    const int blocks = n_basic_blocks_for_fn(fun);
    const int edges = n_edges_for_fn(fun);
    counts[feature("basic_blocks")] = blocks;
    counts[feature("edges")] = edges;
    counts[feature("cyclomatic_complexity")] = edges - blocks + 2;
    counts[feature("back_edges")] = static_cast<int>(flow.backEdges.size());
    counts[feature("dominator_height")] = flow.dominatorHeight;

    int& outDegree = counts[feature("max_out_degree")];
    basic_block block = nullptr;
    FOR_ALL_BB_FN(block, fun) {
        outDegree = std::max(outDegree, static_cast<int>(EDGE_COUNT(block->succs)));
    }

    int& depth = counts[feature("max_loop_depth")];
    for (const LoopFacts& facts : flow.loops) {
        depth = std::max(depth, static_cast<int>(loop_depth(facts.loop)));
        ++counts[feature("loops")];
        counts[feature("loop_exits")] += static_cast<int>(facts.exits.size());
    }
}

} // namespace

FeatureValues countFeatures(function* fun, const FlowFacts& flow) {
    FeatureValues counts{};
    countShape(fun, flow, counts);
    countStatements(fun, counts);
    counts[feature("peak_live_ssa_names")] = peakLiveNames(fun);
    return counts;
}

} // namespace gccai::plugin
