// In SSA form liveness needs no fixed point: a name is live on every path that leads backwards
// from one of its uses to its one definition. Walking those paths gives the names live at the
// end of each block, and a backward scan of each block gives the points inside it.

#include "plugin/liveness.h"

namespace gccai::plugin {
namespace {

bool holdsValue(tree name) {
    if (name == NULL_TREE || virtual_operand_p(name)) {
        return false;
    }
    return !SSA_NAME_IS_DEFAULT_DEF(name) || !VAR_P(SSA_NAME_VAR(name));
}

class Liveness {
public:
    explicit Liveness(function* fun)
        : liveOut_(last_basic_block_for_fn(fun)), liveInBlock_(SSANAMES(fun)->length(), -1) {
        for (tree name : SSANAMES(fun)) {
            if (holdsValue(name)) {
                followUses(name);
            }
        }
    }

    int peakIn(basic_block block) {
        const std::vector<unsigned>& liveAtEnd = liveOut_[block->index];
        for (const unsigned version : liveAtEnd) {
            liveInBlock_[version] = block->index;
        }
        int live = static_cast<int>(liveAtEnd.size());
        int peak = live;
        for (auto position = gsi_last_nondebug_bb(block); !gsi_end_p(position);
             gsi_prev_nondebug(&position)) {
            live += stepBackOver(gsi_stmt(position), block->index);
            peak = std::max(peak, live);
        }
        return peak;
    }

private:
    void followUses(tree name) {
        basic_block home = gimple_bb(SSA_NAME_DEF_STMT(name)); // Null for a parameter.
        imm_use_iterator uses;
        use_operand_p use = nullptr;
        FOR_EACH_IMM_USE_FAST(use, uses, name) {
            gimple* user = USE_STMT(use);
            if (const auto* phi = dyn_cast<gphi*>(user)) {
                // A PHI reads its argument at the end of the block that the argument comes from.
                pending_.push_back(gimple_phi_arg_edge(phi, PHI_ARG_INDEX_FROM_USE(use))->src);
            } else if (gimple_bb(user) != home && !is_gimple_debug(user)) {
                queuePredecessors(gimple_bb(user));
            }
        }
        while (!pending_.empty()) {
            basic_block block = pending_.back();
            pending_.pop_back();
            std::vector<unsigned>& live = liveOut_[block->index];
            if (live.empty() || live.back() != SSA_NAME_VERSION(name)) {
                live.push_back(SSA_NAME_VERSION(name));
                if (block != home) {
                    queuePredecessors(block);
                }
            }
        }
    }

    void queuePredecessors(basic_block block) {
        for (edge predecessor : block->preds) {
            pending_.push_back(predecessor->src);
        }
    }

    /// Returns how many more names are live before the statement than after it.
    int stepBackOver(gimple* statement, int block) {
        int change = 0;
        ssa_op_iter operands;
        tree name = NULL_TREE;
        FOR_EACH_SSA_TREE_OPERAND(name, statement, operands, SSA_OP_DEF) {
            change -= std::exchange(liveInBlock_[SSA_NAME_VERSION(name)], -1) == block ? 1 : 0;
        }
        FOR_EACH_SSA_TREE_OPERAND(name, statement, operands, SSA_OP_USE) {
            if (holdsValue(name) && liveInBlock_[SSA_NAME_VERSION(name)] != block) {
                liveInBlock_[SSA_NAME_VERSION(name)] = block;
                ++change;
            }
        }
        return change;
    }

    std::vector<std::vector<unsigned>> liveOut_; ///< SSA versions, by block index.
    std::vector<int> liveInBlock_; ///< By SSA version: the block being scanned, while it is live.
    std::vector<basic_block> pending_;
};

} // namespace

int peakLiveNames(function* fun) {
    Liveness liveness(fun);
    int peak = 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, fun) {
        peak = std::max(peak, liveness.peakIn(block));
    }
    return peak;
}

} // namespace gccai::plugin
