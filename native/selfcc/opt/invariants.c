// Moves out of a loop what is the same in every turn. Inner loops go first, so a value can move
// out of several.

#include "../ir/aliases.h"
#include "../ir/loops.h"
#include "passes.h"

// A moved value holds a register all through the loop. In a large one, such as an interpreter's,
// that pays only for what runs in every turn.
enum { LARGEST_SMALL_LOOP = 12, MOST_MOVED = 12, MOST_COMPARED_WRITES = 32 };

typedef struct {
    const Loop* loop;
    LIST(Extent) writes;
    bool may_write_anywhere;
    int moved_count;
} Motion;

static void list_writes(Motion* motion) {
    const Blocks* blocks = &motion->loop->blocks;
    for (int index = 0; index < blocks->count && !motion->may_write_anywhere; index++) {
        FOR_EACH_VALUE(value, blocks->items[index]) {
            if (!has_effects(value) || is_terminator(value)) {
                continue;
            }
            if (has_extent(value) && motion->writes.count < MOST_COMPARED_WRITES) {
                PUSH_SCRATCH(motion->writes, extent_of(value));
            } else {
                motion->may_write_anywhere = true;
            }
        }
    }
}

static bool can_load_early(const Motion* motion, const Value* load, bool is_sure_to_run) {
    if (motion->may_write_anywhere) {
        return false;
    }
    Extent place = extent_of(load);
    for (int index = 0; index < motion->writes.count; index++) {
        if (may_overlap(&place, &motion->writes.items[index])) {
            return false;
        }
    }
    return is_sure_to_run || is_inside_its_object(&place);
}

static bool can_move(const Motion* motion, const Value* value, bool is_sure_to_run) {
    if (!is_pure(value) && value->op != OP_LOAD) {
        return false;
    }
    for (int index = 0; index < value->operand_count; index++) {
        if (!is_invariant(value->operands[index], motion->loop)) {
            return false;
        }
    }
    if (value->op == OP_LOAD) {
        return can_load_early(motion, value, is_sure_to_run);
    }
    // Across a call, it would be fetched from the frame as dearly as it is computed.
    if (motion->loop->has_calls && is_cheap(value)) {
        return false;
    }
    return !may_trap(value) || (is_sure_to_run && !motion->may_write_anywhere);
}

static void move_out_of(Motion* motion, const Block* block, bool is_sure_to_run) {
    FOR_EACH_VALUE(value, block) {
        if (motion->moved_count < MOST_MOVED && can_move(motion, value, is_sure_to_run)) {
            move_before(value, way_into(motion->loop)->last);
            motion->moved_count++;
        }
    }
}

static void move_invariants_of(const Loop* loop) {
    Motion motion = {.loop = loop, .may_write_anywhere = loop->has_calls};
    list_writes(&motion);
    for (int index = 0; index < loop->blocks.count; index++) {
        const Block* block = loop->blocks.items[index];
        bool pays = runs_every_turn(block, loop) ||
                    (loop->blocks.count <= LARGEST_SMALL_LOOP && !block->is_rare);
        if (block->loop == loop && pays) {
            move_out_of(&motion, block, block == loop->header);
        }
    }
}

void move_invariants(Function* function) {
    Loops loops = find_loops_with_preheaders(function);
    for (int index = 0; index < loops.count; index++) {
        if (way_into(loops.items[index])) {
            move_invariants_of(loops.items[index]);
        }
    }
}
