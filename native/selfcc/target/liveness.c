#include "liveness.h"

typedef struct Link {
    void* item;
    struct Link* next;
} Link;

static void link_to(Link** list, void* item) {
    Link* link = SCRATCH(Link);
    *link = (Link){item, *list};
    *list = link;
}

typedef struct {
    Link** live_out; // By block id: values.
    const Value**
        last_live_out; // By block id. Values are traced one at a time, so this spots repeats.
    Blocks work;
} Tracer;

// In SSA form, a value is alive on every path that leads back from a use to its definition.
static void trace_from_end_of(Tracer* tracer, Value* value, Block* first) {
    PUSH_SCRATCH(tracer->work, first);
    while (tracer->work.count > 0) {
        Block* block = POP(tracer->work);
        if (tracer->last_live_out[block->id] == value) {
            continue;
        }
        tracer->last_live_out[block->id] = value;
        link_to(&tracer->live_out[block->id], value);
        for (int index = 0; block != value->block && index < block->predecessors.count; index++) {
            PUSH_SCRATCH(tracer->work, block->predecessors.items[index]);
        }
    }
}

// Returns, by value id, the blocks at whose end a use shows it to be needed.
static Link** find_needs(const Function* function) {
    Link** needs = SCRATCH_ARRAY(Link*, function->value_count);
    const Block** latest_users = SCRATCH_ARRAY(const Block*, function->value_count);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (int index = 0; index < value->operand_count; index++) {
                const Value* operand = value->operands[index];
                if (is_blockless(operand)) {
                    continue;
                }
                if (value->op == OP_PHI) {
                    link_to(&needs[operand->id], block->predecessors.items[index]);
                    continue;
                }
                if (operand->block == block || latest_users[operand->id] == block) {
                    continue;
                }
                latest_users[operand->id] = block;
                for (int edge = 0; edge < block->predecessors.count; edge++) {
                    link_to(&needs[operand->id], block->predecessors.items[edge]);
                }
            }
        }
    }
    return needs;
}

static Link** find_live_out(const Function* function) {
    Link** needs = find_needs(function);
    Tracer tracer = {SCRATCH_ARRAY(Link*, function->block_count), NULL, {0}};
    tracer.last_live_out = SCRATCH_ARRAY(const Value*, function->block_count);
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            for (const Link* need = needs[value->id]; need; need = need->next) {
                trace_from_end_of(&tracer, value, need->item);
            }
        }
    }
    return tracer.live_out;
}

// Ranges are added from the last to the first.
static void add_range(LiveRange** ranges, int start, int end) {
    if (*ranges && (*ranges)->start <= end) {
        (*ranges)->start = start;
        return;
    }
    LiveRange* range = SCRATCH(LiveRange);
    *range = (LiveRange){start, end, *ranges};
    *ranges = range;
}

// A use is first taken to reach back to the start of the block; the definition then cuts it short.
static void add_ranges_in(Liveness* liveness, const Block* block, const Link* live_out) {
    int start = start_of_block(liveness, block);
    int end = end_of_block(liveness, block);
    for (; live_out; live_out = live_out->next) {
        add_range(&liveness->ranges[((const Value*)live_out->item)->id], start, end);
    }
    for (const Value* value = block->last; value; value = value->previous) {
        int position = liveness->positions[value->id];
        // All parameters arrive together, and so do all phis.
        bool arrives_at_start = value->op == OP_PHI || value->op == OP_PARAMETER;
        LiveRange* range = liveness->ranges[value->id];
        if (range && range->start == start) {
            range->start = arrives_at_start ? start : position + 1;
        } else if (value->type != VALUE_NONE) {
            add_range(&liveness->ranges[value->id], arrives_at_start ? start : position + 1,
                      position + 2);
        }
        for (int index = 0; value->op != OP_PHI && index < value->operand_count; index++) {
            if (!is_blockless(value->operands[index])) {
                add_range(&liveness->ranges[value->operands[index]->id], start, position + 1);
            }
        }
    }
}

Liveness find_liveness(const Function* function) {
    Liveness liveness = {0};
    liveness.positions = SCRATCH_ARRAY(int, function->value_count);
    liveness.ranges = SCRATCH_ARRAY(LiveRange*, function->value_count);
    FOR_EACH_BLOCK(block, function) {
        liveness.position_count += 2;
        FOR_EACH_VALUE(value, block) {
            liveness.positions[value->id] = liveness.position_count;
            liveness.position_count += 2;
        }
    }
    Link** live_out = find_live_out(function);
    for (int index = function->blocks.count - 1; index >= 0; index--) {
        const Block* block = function->blocks.items[index];
        add_ranges_in(&liveness, block, live_out[block->id]);
    }
    return liveness;
}
