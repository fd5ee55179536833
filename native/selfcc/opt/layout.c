// Moves the blocks that rarely run to the end of the function, so that the usual path has no jumps
// over them. A block is rare if `__builtin_expect` says so, if it never returns, or if only rare
// blocks lead to it.

#include "../ir/graph.h"
#include "passes.h"

static bool has_only_rare_predecessors(const Block* block) {
    for (int index = 0; index < block->predecessors.count; index++) {
        const Block* predecessor = block->predecessors.items[index];
        if (!predecessor->is_rare && predecessor->rank < block->rank) {
            return false;
        }
    }
    return true;
}

void move_rare_blocks_last(Function* function) {
    Blocks order = order_blocks(function);
    order.items[0]->is_rare = false;
    for (int rank = 1; rank < order.count; rank++) {
        Block* block = order.items[rank];
        block->is_rare |= block->last->op == OP_TRAP || has_only_rare_predecessors(block);
    }
    Blocks rare = {0};
    int count = 0;
    FOR_EACH_BLOCK(block, function) {
        if (block->is_rare) {
            PUSH_SCRATCH(rare, block);
        } else {
            function->blocks.items[count++] = block;
        }
    }
    for (int index = 0; index < rare.count; index++) {
        function->blocks.items[count++] = rare.items[index];
    }
}
