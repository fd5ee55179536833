// Removes blocks that cannot run or only jump on, and joins blocks that always run together.

#include "../ir/graph.h"
#include "passes.h"

void remove_unreachable_blocks(Function* function) {
    if (order_blocks(function).count == function->blocks.count) {
        return;
    }
    int kept = 0;
    FOR_EACH_BLOCK(block, function) {
        if (block->rank >= 0) {
            function->blocks.items[kept++] = block;
            continue;
        }
        while (block->successors.count > 0) {
            remove_edge(block, LAST(block->successors));
        }
    }
    function->blocks.count = kept;
    function->known = ORDER_KNOWN; // Those edges were no part of it.
}

// Gives `from` an edge to `target` in place of its edge to `empty`, which only jumps there.
static void bypass(Block* from, Block* empty, Block* target) {
    add_predecessor_like(target, from, empty);
    from->successors.items[index_of_block(&from->successors, empty)] = target;
    remove_predecessor(empty, from);
}

static void bypass_if_empty(Block* block) {
    if (block->first->op != OP_JUMP || block->successors.items[0] == block || block->is_rare) {
        return;
    }
    Block* target = block->successors.items[0];
    bool has_phis = target->first->op == OP_PHI;
    // The block is then where the phis' moves go, once instead of on every edge.
    if (has_phis && block->predecessors.count > 1) {
        return;
    }
    for (int index = block->predecessors.count - 1; index >= 0; index--) {
        Block* from = block->predecessors.items[index];
        if (index_of_block(&from->successors, target) < 0) {
            if (!has_phis || from->last->op == OP_JUMP) {
                bypass(from, block, target);
            }
        } else if (!has_phis && from->last->op == OP_BRANCH) {
            replace_terminator_by_jump(from, target);
        }
    }
}

// The successor is left without edges and values.
static void absorb_successor(Function* function, Block* block) {
    Block* successor = block->successors.items[0];
    remove_value(block->last);
    Builder builder = {function, block, NULL};
    FOR_EACH_VALUE(value, successor) {
        if (value->op == OP_PHI) {
            replace_value(value, current_form_of(value->operands[0]));
        } else {
            remove_value(value);
            insert_value(&builder, value);
        }
    }
    successor->predecessors.count = 0;
    hand_over_successors(successor, block);
}

void simplify_control_flow(Function* function) {
    for (int index = function->blocks.count - 1; index > 0; index--) {
        bypass_if_empty(function->blocks.items[index]);
    }
    remove_unreachable_blocks(function);
    FOR_EACH_BLOCK(block, function) {
        while (block->last && block->last->op == OP_JUMP &&
               block->successors.items[0]->predecessors.count == 1) {
            absorb_successor(function, block);
        }
    }
    remove_unreachable_blocks(function);
    remove_trivial_phis(function);
}
