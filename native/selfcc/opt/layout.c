// Orders the blocks so that the usual path has few jumps. They stay as the source has them, but
// rare ones go to the end of the function, and a way out of an inner loop goes after that loop.

#include "../ir/frequencies.h"
#include "passes.h"

enum { WIDEST_LOOP = 64 };

static void close_up_loop(const Loop* loop, const int* places, Keyed* order) {
    int first = INT32_MAX;
    int last = 0;
    for (int index = 0; index < loop->blocks.count; index++) {
        const Block* block = loop->blocks.items[index];
        if (!block->is_rare) {
            first = (int)smaller(first, places[block->id]);
            last = (int)larger(last, places[block->id]);
        }
    }
    for (int place = first; place < last && last - first <= WIDEST_LOOP; place++) {
        if (!is_in_loop(order[place].item, loop)) {
            order[place].key = larger(order[place].key, 2 * (int64_t)last + 1);
        }
    }
}

void lay_out_blocks(Function* function) {
    Blocks* blocks = &function->blocks;
    mark_rare_blocks(function);
    int* places = SCRATCH_ARRAY(int, function->block_count);
    Keyed* order = SCRATCH_ARRAY(Keyed, blocks->count);
    for (int place = 0; place < blocks->count; place++) {
        Block* block = blocks->items[place];
        places[block->id] = place;
        order[place] = (Keyed){block->is_rare ? INT64_MAX : 2 * (int64_t)place, block};
    }
    Loops loops = find_loops(function);
    for (int index = 0; index < loops.count; index++) {
        if (loops.items[index]->is_innermost) {
            close_up_loop(loops.items[index], places, order);
        }
    }
    sort_by_key(order, blocks->count);
    for (int place = 0; place < blocks->count; place++) {
        blocks->items[place] = order[place].item;
    }
}
