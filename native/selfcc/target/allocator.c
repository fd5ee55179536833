#include "allocator.h"

#include "../ir/builder.h"
#include "../ir/graph.h"
#include "liveness.h"

typedef struct Web {
    Home home;
    struct Web* merged_into;
    LiveRange* ranges;
    LiveRange* last_range;
    int64_t use_weight;
    int preferred;               // A register that would save a move, or NO_REGISTER.
    LIST(struct Web*) relatives; // Sharing a register with one of these would save a move too.
} Web;

typedef struct {
    Function* function;
    const RegisterFile* file;
    Liveness liveness;
    Web* webs;                          // By value id.
    uint64_t* occupied[MOST_REGISTERS]; // A bit for each position.
    Values calls;
    int* calls_before;            // By position: how many.
    int64_t* call_weights_before; // By that count.
    Allocation result;
} Allocator;

// A guess at how often it runs.
static int64_t weight_of(const Block* block) {
    return (int64_t)(block->is_rare ? 1 : 16) << 3 * smaller(block->loop_depth, 6);
}

static Web* current_web(Web* web) {
    Web* root = web;
    while (root->merged_into) {
        root = root->merged_into;
    }
    if (web != root) {
        web->merged_into = root;
    }
    return root;
}

static Web* web_of(const Allocator* allocator, const Value* value) {
    return current_web(&allocator->webs[value->id]);
}

static bool overlap(const LiveRange* left, const LiveRange* right) {
    while (left && right) {
        if (left->end <= right->start) {
            left = left->next;
        } else if (right->end <= left->start) {
            right = right->next;
        } else {
            return true;
        }
    }
    return false;
}

static LiveRange* interleaved(LiveRange* left, LiveRange* right) {
    LiveRange* first = NULL;
    LiveRange** link = &first;
    while (left && right) {
        LiveRange** earlier = left->start < right->start ? &left : &right;
        *link = *earlier;
        link = &(*earlier)->next;
        *earlier = *link;
    }
    *link = left ? left : right;
    return first;
}

static LiveRange* last_of(LiveRange* range) {
    while (range && range->next) {
        range = range->next;
    }
    return range;
}

// Mostly one ends before the other starts, and then neither list need be walked.
static void join_unless_overlapping(Web* web, Web* other) {
    Web* earlier = web->ranges->start < other->ranges->start ? web : other;
    const Web* later = earlier == web ? other : web;
    if (earlier->last_range->end <= later->ranges->start) {
        earlier->last_range->next = later->ranges;
        web->ranges = earlier->ranges;
    } else if (!overlap(web->ranges, other->ranges)) {
        web->ranges = interleaved(web->ranges, other->ranges);
    } else {
        return;
    }
    web->last_range =
        web->last_range->end > other->last_range->end ? web->last_range : other->last_range;
    other->merged_into = web;
}

static void join_through_phis(Allocator* allocator, const Block* block) {
    for (const Value* phi = block->first; phi->op == OP_PHI; phi = phi->next) {
        for (int index = phi->operand_count - 1; index >= 0; index--) {
            Web* web = web_of(allocator, phi);
            Web* other =
                is_blockless(phi->operands[index]) ? web : web_of(allocator, phi->operands[index]);
            if (other != web) {
                join_unless_overlapping(web, other);
            }
        }
    }
}

// Inner loops first, since a move costs most there.
static void form_webs(Allocator* allocator) {
    const Blocks* blocks = &allocator->function->blocks;
    Keyed* order = SCRATCH_ARRAY(Keyed, blocks->count);
    for (int index = 0; index < blocks->count; index++) {
        order[index] = (Keyed){-blocks->items[index]->loop_depth, blocks->items[index]};
        FOR_EACH_VALUE(value, blocks->items[index]) {
            allocator->webs[value->id] =
                (Web){.home = {NO_REGISTER, NULL, value->type},
                      .ranges = allocator->liveness.ranges[value->id],
                      .last_range = last_of(allocator->liveness.ranges[value->id]),
                      .preferred = NO_REGISTER};
        }
    }
    sort_by_key(order, blocks->count);
    for (int index = 0; index < blocks->count; index++) {
        join_through_phis(allocator, order[index].item);
    }
}

// The bits of word number `word` that lie in the range.
static uint64_t bits_in(const LiveRange* range, int word) {
    uint64_t bits = UINT64_MAX;
    if (word == range->start >> 6) {
        bits <<= range->start & 63;
    }
    if (word == (range->end - 1) >> 6) {
        bits &= UINT64_MAX >> (63 - ((range->end - 1) & 63));
    }
    return bits;
}

static bool is_free(const Allocator* allocator, int reg, const LiveRange* ranges) {
    const uint64_t* occupied = allocator->occupied[reg];
    for (const LiveRange* range = ranges; occupied && range; range = range->next) {
        for (int word = range->start >> 6; word <= (range->end - 1) >> 6; word++) {
            if (occupied[word] & bits_in(range, word)) {
                return false;
            }
        }
    }
    return true;
}

static void occupy(Allocator* allocator, int reg, const LiveRange* ranges) {
    if (!allocator->occupied[reg]) {
        allocator->occupied[reg] =
            SCRATCH_ARRAY(uint64_t, allocator->liveness.position_count / 64 + 1);
    }
    for (const LiveRange* range = ranges; range; range = range->next) {
        for (int word = range->start >> 6; word <= (range->end - 1) >> 6; word++) {
            allocator->occupied[reg][word] |= bits_in(range, word);
        }
    }
}

static void weigh_uses(Allocator* allocator, const Value* value) {
    Web* web = web_of(allocator, value);
    web->use_weight += value->op == OP_PHI ? 0 : weight_of(value->block);
    if (value->op == OP_PARAMETER) {
        web->preferred = value->convention->results[0].reg;
    }
    for (int index = 0; index < value->operand_count; index++) {
        if (is_blockless(value->operands[index])) {
            continue;
        }
        Web* operand = web_of(allocator, value->operands[index]);
        operand->use_weight += operand == web && value->op == OP_PHI ? 0 : weight_of(value->block);
        if (value->convention && operand->preferred == NO_REGISTER) {
            operand->preferred = value->convention->operand_registers[index];
        }
        // Most instructions overwrite their first operand.
        if (operand != web && (value->op == OP_PHI || (index == 0 && is_pure(value)))) {
            PUSH_SCRATCH(web->relatives, operand);
            PUSH_SCRATCH(operand->relatives, web);
        }
    }
}

static void survey_instructions(Allocator* allocator) {
    allocator->calls_before = SCRATCH_ARRAY(int, allocator->liveness.position_count + 1);
    FOR_EACH_BLOCK(block, allocator->function) {
        FOR_EACH_VALUE(value, block) {
            weigh_uses(allocator, value);
            int position = allocator->liveness.positions[value->id];
            RegisterSet clobbered =
                allocator->file->clobbers ? allocator->file->clobbers(value) : 0;
            allocator->result.used |= clobbered;
            for (int reg = 0; clobbered != 0; reg++, clobbered >>= 1) {
                if (clobbered & 1) {
                    occupy(allocator, reg, &(LiveRange){position, position + 2, NULL});
                }
            }
            if (is_call(value)) {
                allocator->calls_before[position + 1] = 1;
                PUSH_SCRATCH(allocator->calls, value);
            }
        }
    }
    for (int position = 0; position < allocator->liveness.position_count; position++) {
        allocator->calls_before[position + 1] += allocator->calls_before[position];
    }
    allocator->call_weights_before = SCRATCH_ARRAY(int64_t, allocator->calls.count + 1);
    for (int index = 0; index < allocator->calls.count; index++) {
        allocator->call_weights_before[index + 1] =
            allocator->call_weights_before[index] + weight_of(allocator->calls.items[index]->block);
    }
}

// A range outlives a call if it holds both of the call's positions.
static int first_call_outlived(const Allocator* allocator, const LiveRange* range) {
    return allocator->calls_before[range->start];
}

static int end_of_calls_outlived(const Allocator* allocator, const LiveRange* range) {
    return allocator->calls_before[range->end - 1];
}

static int64_t weight_of_calls_outlived(const Allocator* allocator, const Web* web) {
    int64_t weight = 0;
    for (const LiveRange* range = web->ranges; range; range = range->next) {
        weight += allocator->call_weights_before[end_of_calls_outlived(allocator, range)] -
                  allocator->call_weights_before[first_call_outlived(allocator, range)];
    }
    return weight;
}

static bool can_take(const Allocator* allocator, const Web* web, int reg, RegisterSet allowed) {
    return reg != NO_REGISTER && (allowed >> reg & 1) && is_free(allocator, reg, web->ranges);
}

static int choose_register(const Allocator* allocator, const Web* web, RegisterSet allowed) {
    const int* candidates =
        is_float(web->home.type) ? allocator->file->floats : allocator->file->integers;
    RegisterSet of_its_class = 0;
    for (const int* reg = candidates; *reg != NO_REGISTER; reg++) {
        of_its_class |= (RegisterSet)1 << *reg;
    }
    allowed &= of_its_class;
    if (can_take(allocator, web, web->preferred, allowed)) {
        return web->preferred;
    }
    for (int index = 0; index < web->relatives.count; index++) {
        const Web* relative = web->relatives.items[index];
        int reg = relative->home.reg != NO_REGISTER ? relative->home.reg : relative->preferred;
        if (can_take(allocator, web, reg, allowed)) {
            return reg;
        }
    }
    while (*candidates != NO_REGISTER && !can_take(allocator, web, *candidates, allowed)) {
        candidates++;
    }
    return *candidates;
}

static void save_around_calls(Allocator* allocator, const Web* web) {
    for (const LiveRange* range = web->ranges; range; range = range->next) {
        for (int call = first_call_outlived(allocator, range);
             call < end_of_calls_outlived(allocator, range); call++) {
            PUSH_SCRATCH(allocator->result.saved_around[allocator->calls.items[call]->id],
                         &web->home);
        }
    }
}

static void find_home(Allocator* allocator, Web* web) {
    Home* home = &web->home;
    int64_t call_weight = weight_of_calls_outlived(allocator, web);
    bool needs_saving = false;
    if (!is_wide_float(home->type)) {
        home->reg = choose_register(allocator, web,
                                    call_weight > 0 ? allocator->file->kept_by_calls : UINT64_MAX);
        // Each call then costs a store and a load; in a slot, each use would cost one of them.
        if (home->reg == NO_REGISTER && call_weight > 0 && 2 * call_weight < web->use_weight) {
            home->reg = choose_register(allocator, web, ~allocator->file->kept_by_calls);
            needs_saving = home->reg != NO_REGISTER;
        }
    }
    if (home->reg != NO_REGISTER) {
        occupy(allocator, home->reg, web->ranges);
        allocator->result.used |= (RegisterSet)1 << home->reg;
    }
    if (home->reg == NO_REGISTER || needs_saving) {
        int size = is_wide_float(home->type) ? 16 : 8;
        home->slot = new_slot(allocator->function, size, size)->slot;
    }
    if (needs_saving) {
        save_around_calls(allocator, web);
    }
}

Allocation allocate_registers(Function* function, const RegisterFile* file) {
    find_loops(function);
    Allocator allocator = {.function = function, .file = file, .liveness = find_liveness(function)};
    allocator.webs = SCRATCH_ARRAY(Web, function->value_count);
    allocator.result.homes = SCRATCH_ARRAY(Home*, function->value_count);
    allocator.result.saved_around = SCRATCH_ARRAY(Homes, function->value_count);
    form_webs(&allocator);
    survey_instructions(&allocator);

    LIST(Keyed) queue = {0};
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            Web* web = web_of(&allocator, value);
            allocator.result.homes[value->id] = &web->home;
            if (value->type != VALUE_NONE && web == &allocator.webs[value->id]) {
                PUSH_SCRATCH(queue, ((Keyed){-web->use_weight, web}));
            }
        }
    }
    sort_by_key(queue.items, queue.count);
    for (int index = 0; index < queue.count; index++) {
        find_home(&allocator, queue.items[index].item);
    }
    return allocator.result;
}
