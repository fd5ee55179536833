// Moves out of a loop what is the same in every turn. Inner loops go first, so a value can move
// out of several.
//
// A load of what the loop itself stored in the turn before, as in `*sum += x`, moves out too.

#include "../ir/aliases.h"
#include "../ir/loops.h"
#include "passes.h"

// A moved value holds a register all through the loop. In a large one, such as an interpreter's,
// that pays only for what runs in every turn.
enum { LARGEST_SMALL_LOOP = 12, MOST_MOVED = 12, MOST_COMPARED_WRITES = 32 };

typedef struct {
    Extent place;
    const Value* writer;
} Write;

typedef struct {
    const Loop* loop;
    LIST(Write) writes;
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
                PUSH_SCRATCH(motion->writes, ((Write){extent_of(value), value}));
            } else {
                motion->may_write_anywhere = true;
            }
        }
    }
}

// How many of the loop's writes may reach the place. `last` is set to one of them.
static int count_writes_to(const Motion* motion, const Extent* place, const Write** last) {
    int count = 0;
    for (int index = 0; index < motion->writes.count; index++) {
        if (may_overlap(place, &motion->writes.items[index].place)) {
            *last = &motion->writes.items[index];
            count++;
        }
    }
    return count;
}

static bool can_load_early(const Motion* motion, const Value* load, bool is_sure_to_run) {
    Extent place = extent_of(load);
    const Write* write;
    return !motion->may_write_anywhere && count_writes_to(motion, &place, &write) == 0 &&
           (is_sure_to_run || is_inside_its_object(&place));
}

// For a load in the header that no write comes before.
static const Value* store_that_feeds(const Motion* motion, const Value* load) {
    const Loop* loop = motion->loop;
    Extent place = extent_of(load);
    const Write* write;
    if (motion->may_write_anywhere || !loop->latch || !is_invariant(place.base, loop) ||
        load->width != width_of(load->type) || count_writes_to(motion, &place, &write) != 1) {
        return NULL;
    }
    const Value* store = write->writer;
    bool is_same_place = write->place.offset == place.offset && write->place.size == place.size &&
                         have_same_base(&write->place, &place);
    return is_same_place && store->op == OP_STORE && store->operands[1]->type == load->type &&
                   runs_every_turn(store->block, loop)
               ? store
               : NULL;
}

static void carry_stored_values(const Motion* motion) {
    const Loop* loop = motion->loop;
    Function* function = loop->header->function;
    FOR_EACH_VALUE(load, loop->header) {
        if (has_effects(load)) {
            return;
        }
        const Value* store = load->op == OP_LOAD ? store_that_feeds(motion, load) : NULL;
        if (store) {
            Builder preheader = builder_before(function, way_into(loop)->last);
            Value* first = emit_like(&preheader, load);
            first->operands[0] = load->operands[0];
            replace_value(load, new_loop_phi(loop, first, store->operands[1]));
        }
    }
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
        update_operands(value);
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
    carry_stored_values(&motion);
}

void move_invariants(Function* function) {
    Loops loops = find_loops_with_preheaders(function);
    for (int index = 0; index < loops.count; index++) {
        if (way_into(loops.items[index])) {
            move_invariants_of(loops.items[index]);
        }
    }
    update_all_operands(function);
}
