#include "loops.h"

#include "builder.h"
#include "graph.h"

static Loop* outermost_around(Loop* loop) {
    while (loop->outer) {
        loop = loop->outer;
    }
    return loop;
}

// Walks back from the latches. An inner loop is known already, and is crossed in one step.
static void claim_blocks(Loop* loop, Blocks work) {
    loop->header->loop = loop;
    while (work.count > 0) {
        Block* block = POP(work);
        Loop* inner = block->loop ? outermost_around(block->loop) : NULL;
        if (inner == loop) {
            continue;
        }
        if (inner) {
            inner->outer = loop;
            loop->is_innermost = false;
            block = inner->header;
        } else {
            block->loop = loop;
        }
        for (int index = 0; index < block->predecessors.count; index++) {
            PUSH_SCRATCH(work, block->predecessors.items[index]);
        }
    }
}

static Loop* loop_headed_by(Block* header) {
    Blocks latches = {0};
    for (int index = 0; index < header->predecessors.count; index++) {
        if (dominates(header, header->predecessors.items[index])) {
            PUSH_SCRATCH(latches, header->predecessors.items[index]);
        }
    }
    if (latches.count == 0) {
        return NULL;
    }
    Loop* loop = SCRATCH(Loop);
    loop->header = header;
    loop->latch = latches.count == 1 ? latches.items[0] : NULL;
    loop->is_innermost = true;
    claim_blocks(loop, latches);
    return loop;
}

static void add_to_its_loops(Block* block) {
    Loop* own = block->loop;
    if (own->header == block) {
        own->depth = own->outer ? own->outer->depth + 1 : 1;
    }
    bool has_calls = false;
    FOR_EACH_VALUE(value, block) {
        has_calls |= is_call(value);
    }
    for (Loop* loop = own; loop; loop = loop->outer) {
        PUSH_SCRATCH(loop->blocks, block);
        loop->has_calls |= has_calls;
    }
}

Loops find_loops(Function* function) {
    Loops loops = {0};
    FOR_EACH_BLOCK(block, function) {
        block->loop = NULL;
    }
    if (!has_cycle(function)) {
        return loops;
    }
    Blocks order = find_dominators(function);
    for (int rank = order.count - 1; rank >= 0; rank--) {
        Loop* loop = loop_headed_by(order.items[rank]);
        if (loop) {
            PUSH_SCRATCH(loops, loop);
            loop->id = loops.count;
        }
    }
    for (int rank = 0; rank < order.count; rank++) {
        if (order.items[rank]->loop) {
            add_to_its_loops(order.items[rank]);
        }
    }
    return loops;
}

bool is_in_loop(const Block* block, const Loop* loop) {
    const Loop* around = block->loop;
    while (around && around->depth > loop->depth) {
        around = around->outer;
    }
    return around == loop;
}

bool is_invariant(const Value* value, const Loop* loop) {
    return is_blockless(value) || !is_in_loop(value->block, loop);
}

bool runs_every_turn(const Block* block, const Loop* loop) {
    return block == loop->header || (loop->latch && dominates(block, loop->latch));
}

Block* way_into(const Loop* loop) {
    Block* only = NULL;
    for (int index = 0; index < loop->header->predecessors.count; index++) {
        Block* predecessor = loop->header->predecessors.items[index];
        if (!is_in_loop(predecessor, loop)) {
            if (only) {
                return NULL;
            }
            only = predecessor;
        }
    }
    return only;
}

Loops find_loops_with_preheaders(Function* function) {
    Loops loops = find_loops(function);
    int old_count = function->block_count;
    for (int index = 0; index < loops.count; index++) {
        Block* way_in = way_into(loops.items[index]);
        if (way_in && way_in->last->op != OP_JUMP) {
            split_edge(function, way_in, loops.items[index]->header);
        }
    }
    if (function->block_count == old_count) {
        return loops;
    }
    settle_blocks(function);
    return find_loops(function);
}

Value* operand_from(const Value* phi, const Block* predecessor) {
    return current_form_of(phi->operands[index_of_block(&phi->block->predecessors, predecessor)]);
}

Value* increment_of(const Value* phi, const Loop* loop) {
    Value* next = loop->latch && !is_float(phi->type) ? operand_from(phi, loop->latch) : NULL;
    bool counts = next && next->op == OP_ADD && next->operands[0] == phi &&
                  is_invariant(next->operands[1], loop);
    return counts ? next : NULL;
}

Value* new_loop_phi(const Loop* loop, Value* first, Value* next) {
    Builder builder = builder_before(loop->header->function, loop->header->first);
    Value* phi = emit(&builder, OP_PHI, first->type, 2);
    int back = index_of_block(&loop->header->predecessors, loop->latch);
    phi->operands[back] = next;
    phi->operands[!back] = first;
    return phi;
}

Value* new_counter(const Loop* loop, Value* start, Value* step, Value* place) {
    Builder builder = builder_before(loop->header->function, place);
    Value* next = emit_binary(&builder, OP_ADD, start, step);
    next->operands[0] = new_loop_phi(loop, start, next);
    return next->operands[0];
}
