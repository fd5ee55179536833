// Finds the case for a value: by a jump table where the cases are dense, by comparing with each
// where they are few, and otherwise by halving them.

#include "lowering.h"

enum { MOST_CASES_COMPARED = 3, MOST_TABLE_ENTRIES_PER_CASE = 8 };

typedef struct {
    Lowering* lowering;
    Value* value;
    bool is_signed;
    Block* otherwise;
} Dispatch;

static uint64_t distance(int64_t low, int64_t high) {
    return (uint64_t)high - (uint64_t)low;
}

// One unsigned comparison checks both ends. Returns how far above `low` the value is.
static Value* branch_on_range(const Dispatch* dispatch, int64_t low, int64_t high, Block* inside,
                              Block* outside) {
    Builder* builder = &dispatch->lowering->builder;
    Value* offset = emit_with_constant(builder, OP_SUBTRACT, dispatch->value, low);
    emit_branch(builder, LESS_EQUAL, false, offset,
                constant(offset->type, (int64_t)distance(low, high)), inside, outside);
    return offset;
}

static void compare_with_each(const Dispatch* dispatch, const Case* cases, int count) {
    Lowering* lowering = dispatch->lowering;
    for (const Case* choice = cases; choice < cases + count; choice++) {
        Block* target = block_of_label(lowering, choice->label);
        Block* next = new_block(lowering->builder.function);
        if (choice->low == choice->high) {
            emit_branch(&lowering->builder, EQUAL, false, dispatch->value,
                        constant(dispatch->value->type, choice->low), target, next);
        } else {
            branch_on_range(dispatch, choice->low, choice->high, target, next);
        }
        start_block(lowering, next);
    }
    emit_jump(&lowering->builder, dispatch->otherwise);
}

static int successor_for(Block* block, Block* target) {
    bool is_new = target->predecessors.count == 0 || LAST(target->predecessors) != block;
    if (is_new) {
        add_edge(block, target);
    }
    return index_of_block(&block->successors, target);
}

static void jump_through_table(const Dispatch* dispatch, const Case* cases, int count) {
    Lowering* lowering = dispatch->lowering;
    Block* block = new_block(lowering->builder.function);
    Value* index =
        branch_on_range(dispatch, cases[0].low, cases[count - 1].high, block, dispatch->otherwise);
    start_block(lowering, block);
    if (index->type == VALUE_I32) {
        index = emit_extend(&lowering->builder, VALUE_I64, 4, false, index);
    }
    JumpTable* table = NEW(JumpTable);
    for (const Case* choice = cases; choice < cases + count; choice++) {
        while ((uint64_t)table->count < distance(cases[0].low, choice->low)) {
            PUSH(*table, successor_for(block, dispatch->otherwise));
        }
        while ((uint64_t)table->count <= distance(cases[0].low, choice->high)) {
            PUSH(*table, successor_for(block, block_of_label(lowering, choice->label)));
        }
    }
    emit_unary(&lowering->builder, OP_SWITCH, VALUE_NONE, index)->table = table;
}

static void search(const Dispatch* dispatch, const Case* cases, int count) {
    if (count <= MOST_CASES_COMPARED) {
        compare_with_each(dispatch, cases, count);
        return;
    }
    if (distance(cases[0].low, cases[count - 1].high) <
        (uint64_t)count * MOST_TABLE_ENTRIES_PER_CASE) {
        jump_through_table(dispatch, cases, count);
        return;
    }
    Lowering* lowering = dispatch->lowering;
    int half = count / 2;
    Block* lower = new_block(lowering->builder.function);
    Block* upper = new_block(lowering->builder.function);
    emit_branch(&lowering->builder, LESS, dispatch->is_signed, dispatch->value,
                constant(dispatch->value->type, cases[half].low), lower, upper);
    start_block(lowering, lower);
    search(dispatch, cases, half);
    start_block(lowering, upper);
    search(dispatch, cases + half, count - half);
}

void lower_dispatch(Lowering* lowering, Value* value, bool is_signed, const Case* cases, int count,
                    Block* otherwise) {
    search(&(Dispatch){lowering, value, is_signed, otherwise}, cases, count);
}
