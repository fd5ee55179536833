#include "graph.h"

typedef struct {
    Block* block;
    int successors_left;
} Visit;

Blocks order_blocks(Function* function) {
    if (function->known >= ORDER_KNOWN) {
        return function->order;
    }
    FOR_EACH_BLOCK(block, function) {
        block->rank = -1;
    }
    Blocks postorder = {SCRATCH_ARRAY(Block*, function->blocks.count), 0, function->blocks.count};
    LIST(Visit) path = {0};
    Block* entry = function->blocks.items[0];
    entry->rank = 0;
    PUSH_SCRATCH(path, ((Visit){entry, entry->successors.count}));
    while (path.count > 0) {
        Visit* visit = &LAST(path);
        if (visit->successors_left == 0) {
            PUSH_SCRATCH(postorder, visit->block);
            path.count--;
            continue;
        }
        Block* successor = visit->block->successors.items[--visit->successors_left];
        if (successor->rank < 0) {
            successor->rank = 0;
            PUSH_SCRATCH(path, ((Visit){successor, successor->successors.count}));
        }
    }
    function->order.count = 0;
    while (postorder.count > 0) {
        Block* block = POP(postorder);
        block->rank = function->order.count;
        PUSH(function->order, block);
    }
    function->known = ORDER_KNOWN;
    return function->order;
}

static Block* common_dominator(Block* left, Block* right) {
    while (left != right) {
        if (left->rank > right->rank) {
            left = left->dominator;
        } else {
            right = right->dominator;
        }
    }
    return left;
}

// Gives each block a number, so that those it dominates have the numbers that follow.
static void number_dominator_tree(const Blocks* order) {
    int* subtree_sizes = SCRATCH_ARRAY(int, order->count);
    for (int rank = order->count - 1; rank > 0; rank--) {
        subtree_sizes[order->items[rank]->dominator->rank] += ++subtree_sizes[rank];
    }
    order->items[0]->first_dominated = 0;
    order->items[0]->last_dominated = 0;
    for (int rank = 1; rank < order->count; rank++) {
        Block* block = order->items[rank];
        block->first_dominated = block->dominator->last_dominated + 1;
        block->last_dominated = block->first_dominated;
        block->dominator->last_dominated += subtree_sizes[rank];
    }
}

// Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm" (2001).
Blocks find_dominators(Function* function) {
    Blocks order = order_blocks(function);
    if (function->known == DOMINATORS_KNOWN) {
        return order;
    }
    function->known = DOMINATORS_KNOWN;
    FOR_EACH_BLOCK(block, function) {
        block->dominator = block->rank == 0 ? block : NULL;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int rank = 1; rank < order.count; rank++) {
            Block* block = order.items[rank];
            Block* dominator = NULL;
            for (int index = block->predecessors.count - 1; index >= 0; index--) {
                Block* predecessor = block->predecessors.items[index];
                if (predecessor->dominator) {
                    dominator = dominator ? common_dominator(dominator, predecessor) : predecessor;
                }
            }
            changed = changed || dominator != block->dominator;
            block->dominator = dominator;
        }
    }
    number_dominator_tree(&order);
    return order;
}

bool dominates(const Block* dominator, const Block* block) {
    return dominator->first_dominated <= block->first_dominated &&
           block->first_dominated <= dominator->last_dominated;
}

bool is_jumped_back_to(const Block* block) {
    for (int index = 0; index < block->predecessors.count; index++) {
        if (block->predecessors.items[index]->rank >= block->rank) {
            return true;
        }
    }
    return false;
}

bool has_cycle(Function* function) {
    order_blocks(function);
    FOR_EACH_BLOCK(block, function) {
        if (is_jumped_back_to(block)) {
            return true;
        }
    }
    return false;
}
