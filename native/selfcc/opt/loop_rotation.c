// Turns `while (test) body` into `if (test) do body while (test)`. The first test often folds away.
// And the body is now sure to run once the loop is entered, so its loads can be moved out of it.

#include "../ir/loops.h"
#include "duplication.h"
#include "passes.h"

enum { LARGEST_COPIED_TEST = 10 };

static bool can_leave(const Block* block, const Loop* loop) {
    return block->last->op == OP_BRANCH && (!is_in_loop(block->successors.items[0], loop) ||
                                            !is_in_loop(block->successors.items[1], loop));
}

static bool should_rotate(const Loop* loop) {
    return loop->latch && can_leave(loop->header, loop) && !can_leave(loop->latch, loop) &&
           !loop->header->is_rare && way_into(loop) &&
           size_of_block(loop->header, LARGEST_COPIED_TEST) <= LARGEST_COPIED_TEST;
}

void rotate_loops(Function* function) {
    Loops loops = find_loops(function);
    if (loops.count == 0) {
        return;
    }
    int* places = SCRATCH_ARRAY(int, function->block_count);
    for (int index = 0; index < function->blocks.count; index++) {
        places[function->blocks.items[index]->id] = index;
    }
    Duplication duplication = start_duplicating(function);
    for (int index = 0; index < loops.count; index++) {
        const Loop* loop = loops.items[index];
        if (!should_rotate(loop)) {
            continue;
        }
        // Whichever end of the loop lacks the test gets the copy.
        bool tests_at_bottom = places[loop->header->id] > places[loop->latch->id];
        Block* from = tests_at_bottom ? way_into(loop) : loop->latch;
        Block* copy = copy_block_for(&duplication, loop->header, from);
        copy->loop = tests_at_bottom ? loop->outer : loop->header->loop;
    }
    finish_duplicating(&duplication);
}
