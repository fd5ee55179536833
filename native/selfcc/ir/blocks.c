#include "blocks.h"

#include "builder.h"

Block* new_block(Function* function) {
    Block* block = NEW(Block);
    block->id = function->block_count++;
    block->function = function;
    function->known = NOTHING_KNOWN;
    return block;
}

Block* new_block_after(Function* function, Block* earlier) {
    Block* block = new_block(function);
    block->follower = earlier->follower;
    earlier->follower = block;
    return block;
}

void settle_blocks(Function* function) {
    Blocks settled = {0};
    FOR_EACH_BLOCK(first, function) {
        for (Block* block = first; block; block = block->follower) {
            PUSH_SCRATCH(settled, block);
        }
    }
    function->blocks.count = 0;
    for (int index = 0; index < settled.count; index++) {
        settled.items[index]->follower = NULL;
        PUSH(function->blocks, settled.items[index]);
    }
}

static void put_predecessor(Block* block, int place, Block* predecessor) {
    block->predecessors.items[place] = predecessor;
    predecessor->likely_place = place;
}

static void add_predecessor(Block* block, Block* predecessor) {
    predecessor->likely_place = block->predecessors.count;
    PUSH(block->predecessors, predecessor);
    block->function->known = NOTHING_KNOWN;
}

void add_edge(Block* from, Block* to) {
    PUSH(from->successors, to);
    add_predecessor(to, from);
}

int index_of_block(const Blocks* blocks, const Block* block) {
    if (block->likely_place < blocks->count && blocks->items[block->likely_place] == block) {
        return block->likely_place;
    }
    for (int index = blocks->count - 1; index >= 0; index--) {
        if (blocks->items[index] == block) {
            return index;
        }
    }
    return -1;
}

// In each list, the last entry fills the gap.
void remove_edge(Block* from, Block* to) {
    int successor = index_of_block(&from->successors, to);
    from->successors.items[successor] = POP(from->successors);
    remove_predecessor(to, from);
}

void remove_predecessor(Block* block, const Block* predecessor) {
    block->function->known = NOTHING_KNOWN;
    int way_in = index_of_block(&block->predecessors, predecessor);
    put_predecessor(block, way_in, POP(block->predecessors));
    for (Value* phi = block->first; phi && phi->op == OP_PHI; phi = phi->next) {
        phi->operands[way_in] = phi->operands[--phi->operand_count];
    }
}

void add_predecessor_like(Block* block, Block* predecessor, const Block* model) {
    int way_in = block->first->op == OP_PHI ? index_of_block(&block->predecessors, model) : 0;
    for (Value* phi = block->first; phi->op == OP_PHI; phi = phi->next) {
        append_operand(phi, phi->operands[way_in]);
    }
    add_predecessor(block, predecessor);
}

void split_edge(Function* function, Block* from, Block* to) {
    Builder builder = {function, new_block_after(function, from), NULL, from->last->location};
    emit(&builder, OP_JUMP, VALUE_NONE, 0);
    PUSH(builder.block->predecessors, from);
    PUSH(builder.block->successors, to);
    from->successors.items[index_of_block(&from->successors, to)] = builder.block;
    put_predecessor(to, index_of_block(&to->predecessors, from), builder.block);
}

void hand_over_successors(Block* block, Block* heir) {
    block->function->known = NOTHING_KNOWN;
    heir->successors = block->successors;
    block->successors = (Blocks){0};
    for (int index = 0; index < heir->successors.count; index++) {
        Block* successor = heir->successors.items[index];
        put_predecessor(successor, index_of_block(&successor->predecessors, block), heir);
    }
}

void replace_terminator_by_jump(Block* block, Block* target) {
    for (int index = block->successors.count - 1; index >= 0; index--) {
        if (block->successors.items[index] != target) {
            remove_edge(block, block->successors.items[index]);
        }
    }
    block->last->op = OP_JUMP;
    block->last->operand_count = 0;
}
