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

void add_edge(Block* from, Block* to) {
    to->function->known = NOTHING_KNOWN;
    PUSH(from->successors, to);
    PUSH(to->predecessors, from);
}

int index_of_block(const Blocks* blocks, const Block* block) {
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
    block->predecessors.items[way_in] = POP(block->predecessors);
    for (Value* phi = block->first; phi && phi->op == OP_PHI; phi = phi->next) {
        phi->operands[way_in] = phi->operands[--phi->operand_count];
    }
}

void add_predecessor_like(Block* block, Block* predecessor, const Block* model) {
    block->function->known = NOTHING_KNOWN;
    int way_in = block->first->op == OP_PHI ? index_of_block(&block->predecessors, model) : 0;
    for (Value* phi = block->first; phi->op == OP_PHI; phi = phi->next) {
        append_operand(phi, phi->operands[way_in]);
    }
    PUSH(block->predecessors, predecessor);
}

void split_edge(Function* function, Block* from, Block* to) {
    Builder builder = {function, new_block_after(function, from), NULL, from->last->location};
    emit(&builder, OP_JUMP, VALUE_NONE, 0);
    PUSH(builder.block->predecessors, from);
    PUSH(builder.block->successors, to);
    from->successors.items[index_of_block(&from->successors, to)] = builder.block;
    to->predecessors.items[index_of_block(&to->predecessors, from)] = builder.block;
}

void hand_over_successors(Block* block, Block* heir) {
    block->function->known = NOTHING_KNOWN;
    heir->successors = block->successors;
    block->successors = (Blocks){0};
    for (int index = 0; index < heir->successors.count; index++) {
        Blocks* predecessors = &heir->successors.items[index]->predecessors;
        predecessors->items[index_of_block(predecessors, block)] = heir;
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
