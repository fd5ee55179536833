// A branch is often decided by the way that it was reached: an inlined function returns 0 on one
// path, and its caller tests for that. Such a path gets a copy of the block, without the branch.

#include "../ir/graph.h"
#include "duplication.h"
#include "passes.h"

enum { LARGEST_COPIED_BLOCK = 5, FURTHEST_EARLIER_TEST = 12, MOST_EDGES = 32, UNDECIDED = -1 };

typedef struct {
    Duplication duplication;
    Value** known; // By id: what a value of the blocks on the present path is there; or null.
    const Block* path[2];
    int block_count;
    bool* has_copy; // By the id of an original block.
} Threading;

// A bit each for less, equal and greater.
static int orders_allowed_by(Condition condition) {
    static const int orders[] = {[LESS] = 1,    [EQUAL] = 2,     [LESS_EQUAL] = 3,
                                 [GREATER] = 4, [NOT_EQUAL] = 5, [GREATER_EQUAL] = 6};
    return orders[condition];
}

// The successor that `test` takes, given that control has passed this edge.
static int decide_by_edge(const Value* test, const Block* from, const Block* to) {
    const Value* earlier = from->last;
    if (earlier->op != OP_BRANCH || !is_same_value(earlier->operands[0], test->operands[0]) ||
        !is_same_value(earlier->operands[1], test->operands[1])) {
        return UNDECIDED;
    }
    bool are_both_ordering = earlier->condition > NOT_EQUAL && test->condition > NOT_EQUAL;
    if (is_float(test->operands[0]->type) ||
        (are_both_ordering && earlier->is_signed != test->is_signed)) {
        return UNDECIDED;
    }
    int possible = orders_allowed_by(
        to == from->successors.items[0] ? earlier->condition : opposite_of(earlier->condition));
    int accepted = possible & orders_allowed_by(test->condition);
    if (accepted == 0) {
        return 1;
    }
    return accepted == possible ? 0 : UNDECIDED;
}

// By the edges that every path to the block passes. A block that has a copy can be passed by.
static int decide_by_dominators(const Threading* threading, const Value* test, const Block* block) {
    int taken = UNDECIDED;
    for (int step = 0; step < FURTHEST_EARLIER_TEST && taken == UNDECIDED && block->rank > 0;
         step++) {
        bool has_copy = block->id < threading->block_count && threading->has_copy[block->id];
        if (block->predecessors.count == 1 && !has_copy) {
            taken = decide_by_edge(test, block->predecessors.items[0], block);
        }
        block = block->dominator;
    }
    return taken;
}

static Value* on_path(const Threading* threading, Value* value) {
    bool is_on_path = !is_blockless(value) &&
                      (value->block == threading->path[0] || value->block == threading->path[1]);
    return is_on_path && threading->known[value->id] ? threading->known[value->id] : value;
}

// `draft` becomes the value with the operands that it has on the path.
static Value* draft_of(const Threading* threading, const Value* value, Value* draft,
                       Value** operands) {
    *draft = *value;
    draft->operands = operands;
    for (int index = 0; index < value->operand_count; index++) {
        operands[index] = on_path(threading, value->operands[index]);
    }
    return draft;
}

static void follow_edge(Threading* threading, const Block* from, const Block* to) {
    int way_in = index_of_block(&to->predecessors, from);
    FOR_EACH_VALUE(value, to) {
        Value draft;
        Value* operands[2];
        Value* known = NULL;
        if (value->op == OP_PHI) {
            known = on_path(threading, value->operands[way_in]);
        } else if (is_pure(value) && value->operand_count <= COUNT_OF(operands)) {
            known = compute_constant(draft_of(threading, value, &draft, operands));
        }
        threading->known[value->id] = known;
    }
}

// For the path from `from` through `first` and `last`, which may be one block.
static int decide_on_path(Threading* threading, const Block* from, const Block* first,
                          const Block* last) {
    threading->path[0] = first;
    threading->path[1] = last;
    follow_edge(threading, from, first);
    if (first != last) {
        follow_edge(threading, first, last);
    }
    Value draft;
    Value* operands[2];
    const Value* test = draft_of(threading, last->last, &draft, operands);
    const Value* result = compute_constant(test);
    if (result) {
        return result->integer == 0;
    }
    int taken = decide_by_edge(test, from, first);
    return taken != UNDECIDED ? taken : decide_by_dominators(threading, test, from);
}

// A copy of a loop's header would be a second way into the loop.
static bool is_worth_copying(const Threading* threading, const Block* block) {
    return block->predecessors.count > 1 && block->predecessors.count <= MOST_EDGES &&
           block->id < threading->block_count && !is_jumped_back_to(block) &&
           size_of_block(block, LARGEST_COPIED_BLOCK) <= LARGEST_COPIED_BLOCK;
}

static Block* copy_on_path(Threading* threading, Block* block, Block* from) {
    Block* copy = copy_block_for(&threading->duplication, block, from);
    threading->has_copy[block->id] = true;
    copy->dominator = from;
    copy->rank = block->rank;
    return copy;
}

static void thread_path(Threading* threading, Block* from, Block* first, Block* last) {
    int taken = decide_on_path(threading, from, first, last);
    if (taken != UNDECIDED) {
        from = first != last ? copy_on_path(threading, first, from) : from;
        Block* copy = copy_on_path(threading, last, from);
        replace_terminator_by_jump(copy, copy->successors.items[taken]);
    }
}

// Each list is walked from its end, since a threaded edge leaves it.
static void thread_edges_to(Threading* threading, Block* block) {
    for (int index = block->predecessors.count - 1; index >= 0; index--) {
        thread_path(threading, block->predecessors.items[index], block, block);
    }
    for (int index = block->predecessors.count - 1; index >= 0; index--) {
        Block* join = block->predecessors.items[index];
        bool is_passed_through = join->last->op == OP_JUMP && is_worth_copying(threading, join);
        for (int edge = join->predecessors.count - 1; is_passed_through && edge >= 0; edge--) {
            thread_path(threading, join->predecessors.items[edge], join, block);
        }
    }
}

void thread_jumps(Function* function) {
    Blocks order = find_dominators(function);
    Threading threading = {.duplication = start_duplicating(function),
                           .known = SCRATCH_ARRAY(Value*, function->value_count),
                           .block_count = function->block_count,
                           .has_copy = SCRATCH_ARRAY(bool, function->block_count)};
    for (int rank = 1; rank < order.count; rank++) {
        Block* block = order.items[rank];
        if (block->last->op != OP_BRANCH) {
            continue;
        }
        int taken = decide_by_dominators(&threading, block->last, block);
        if (taken != UNDECIDED) {
            replace_terminator_by_jump(block, block->successors.items[taken]);
        } else if (is_worth_copying(&threading, block)) {
            thread_edges_to(&threading, block);
        }
    }
    finish_duplicating(&threading.duplication);
}
