// Control flows from the entry like water: a branch shares out what reaches it. A loop is first
// taken to run once, and to pass on through its exits all that entered it. Then its blocks count
// for TURNS_OF_A_LOOP times as much.

#include "frequencies.h"

#include "graph.h"

enum { DEEPEST_COUNTED_LOOP = 6, LEAST_USUAL_FREQUENCY = ENTRY_FREQUENCY / 256 };

static bool are_all_rare(const Blocks* blocks, int below_rank) {
    for (int index = 0; index < blocks->count; index++) {
        if (!blocks->items[index]->is_rare && blocks->items[index]->rank < below_rank) {
            return false;
        }
    }
    return true;
}

void mark_rare_blocks(Function* function) {
    Blocks order = order_blocks(function);
    for (int rank = order.count - 1; rank > 0; rank--) {
        Block* block = order.items[rank];
        block->is_rare |=
            block->last->op != OP_RETURN && are_all_rare(&block->successors, order.count);
    }
    order.items[0]->is_rare = false;
    for (int rank = 1; rank < order.count; rank++) {
        order.items[rank]->is_rare |= are_all_rare(&order.items[rank]->predecessors, rank);
    }
}

// The outermost loop that the edge leaves, or null.
static const Loop* loop_left_by(const Block* from, const Block* to) {
    const Loop* left = NULL;
    for (const Loop* loop = from->loop; loop && !is_in_loop(to, loop); loop = loop->outer) {
        left = loop;
    }
    return left;
}

static int* count_exits(const Function* function, int loop_count) {
    int* counts = SCRATCH_ARRAY(int, loop_count + 1);
    FOR_EACH_BLOCK(block, function) {
        for (int index = 0; block->loop && index < block->successors.count; index++) {
            const Block* to = block->successors.items[index];
            for (const Loop* loop = block->loop; loop && !is_in_loop(to, loop);
                 loop = loop->outer) {
                counts[loop->id] += !to->is_rare;
            }
        }
    }
    return counts;
}

// Against those of the block's other edges. Two values are more often different than equal.
static int odds_of_edge(const Block* block, int successor) {
    enum { RARE = 1, UNLIKELY = 32, USUAL = 64 };

    const Block* to = block->successors.items[successor];
    const Value* branch = block->last;
    if (loop_left_by(block, to)) {
        return 0;
    }
    if (to->is_rare) {
        return RARE;
    }
    bool needs_equality =
        branch->op == OP_BRANCH && branch->condition == (successor == 0 ? EQUAL : NOT_EQUAL);
    return needs_equality ? UNLIKELY : USUAL;
}

static void share_out(const Block* block, const int* exit_counts) {
    int total = 0;
    for (int index = 0; index < block->successors.count; index++) {
        total += odds_of_edge(block, index);
    }
    for (int index = 0; index < block->successors.count; index++) {
        Block* to = block->successors.items[index];
        const Loop* left = loop_left_by(block, to);
        if (to->rank <= block->rank) {
            continue;
        }
        if (!left) {
            to->frequency += block->frequency * odds_of_edge(block, index) / total;
        } else if (!to->is_rare) {
            to->frequency += left->header->frequency / exit_counts[left->id];
        }
    }
}

Loops estimate_frequencies(Function* function) {
    mark_rare_blocks(function);
    Loops loops = find_loops(function);
    const int* exit_counts = count_exits(function, loops.count);
    Blocks order = order_blocks(function);
    FOR_EACH_BLOCK(block, function) {
        block->frequency = block->rank == 0 ? ENTRY_FREQUENCY : 0;
    }
    for (int rank = 0; rank < order.count; rank++) {
        Block* block = order.items[rank];
        block->frequency = larger(smaller(block->frequency, ENTRY_FREQUENCY),
                                  block->is_rare ? 1 : LEAST_USUAL_FREQUENCY);
        share_out(block, exit_counts);
    }
    FOR_EACH_BLOCK(block, function) {
        int64_t depth = block->loop ? smaller(block->loop->depth, DEEPEST_COUNTED_LOOP) : 0;
        for (; depth > 0; depth--) {
            block->frequency *= TURNS_OF_A_LOOP;
        }
    }
    return loops;
}
