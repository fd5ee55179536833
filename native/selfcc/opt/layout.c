// Moves the blocks that rarely run to the end of the function, so that the usual path has no jumps
// over them. A block is rare if `__builtin_expect` says so, or as frequencies.h has it.

#include "../ir/frequencies.h"
#include "passes.h"

void move_rare_blocks_last(Function* function) {
    mark_rare_blocks(function);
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
