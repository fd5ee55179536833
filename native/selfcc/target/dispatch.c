// An interpreter ends each of its instructions with a jump back to the `switch` that picks the
// next. A copy of that switch in place of the jump saves the jump, and lets the processor guess
// from which instruction has just run. Registers are allocated by now, so a copy needs no care.

#include "../opt/duplication.h"
#include "emitter.h"

enum { LARGEST_DISPATCH = 8, FEWEST_WAYS_BACK = 4, MOST_WAYS_BACK = 512 };

static bool is_plain(const Block* block) {
    FOR_EACH_VALUE(value, block) {
        if (has_effects(value) && !is_terminator(value)) {
            return false;
        }
    }
    return true;
}

// The block with the table jump: this one, or the one that follows its check of the range.
static const Block* table_jump_after(const Block* block) {
    if (block->last->op == OP_BRANCH) {
        block = block->successors.items[0];
    }
    return block->last->op == OP_SWITCH ? block : NULL;
}

bool repeat_dispatch(Emitter* emitter, const Block* start) {
    const Block* table_jump = table_jump_after(start);
    if (!table_jump || !start->loop || emitter->block->is_rare || emitter->must_not_repeat ||
        start->predecessors.count < FEWEST_WAYS_BACK ||
        start->predecessors.count > MOST_WAYS_BACK ||
        size_of_block(start, LARGEST_DISPATCH) > LARGEST_DISPATCH ||
        size_of_block(table_jump, LARGEST_DISPATCH) > LARGEST_DISPATCH || !is_plain(start) ||
        !is_plain(table_jump) || !is_enabled(emitter->options, "dispatch")) {
        return false;
    }
    emitter->must_not_repeat = true;
    if (start != table_jump) {
        emit_block(emitter, start, table_jump);
    }
    emit_block(emitter, table_jump, NULL);
    emitter->must_not_repeat = false;
    return true;
}
