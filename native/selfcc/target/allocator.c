#include "allocator.h"

#include "../ir/builder.h"
#include "../ir/frequencies.h"
#include "splitting.h"
#include "timeline.h"

// The first web to take a register that calls keep makes the function save and restore it. That
// costs twice this, but other webs may then use it too.
enum { COST_OF_KEPT_REGISTER = ENTRY_FREQUENCY };

typedef struct {
    Function* function;
    const RegisterFile* file;
    RegisterSet integers;
    RegisterSet floats;
    Timeline* timeline;
    Web** webs;
    Allocation result;
} Allocator;

typedef LIST(Keyed) Queue;

static RegisterSet set_of(const int* registers) {
    RegisterSet set = 0;
    for (; *registers != NO_REGISTER; registers++) {
        set |= (RegisterSet)1 << *registers;
    }
    return set;
}

// Most instructions overwrite their first operand, or either if their order does not matter.
static bool would_share_register(const Value* value, int operand) {
    if (value->op == OP_SELECT) {
        return operand >= 2;
    }
    return is_pure(value) && (operand == 0 || is_commutative(value->op));
}

static void weigh_phi(Web* const* webs, const Value* phi) {
    Web* web = webs[phi->id];
    for (int index = 0; index < phi->operand_count; index++) {
        Web* operand = is_blockless(phi->operands[index]) ? NULL : webs[phi->operands[index]->id];
        int64_t weight =
            smaller(phi->block->frequency, phi->block->predecessors.items[index]->frequency);
        web->use_weight += operand != web ? weight : 0;
        if (operand && operand != web) {
            operand->use_weight += weight;
            relate_webs(web, operand);
        }
    }
}

static void weigh_instruction(Web* const* webs, const Value* value) {
    Web* web = webs[value->id];
    const Convention* convention = value->convention;
    if (web) {
        web->use_weight += value->block->frequency;
    }
    if (value->op == OP_PARAMETER) {
        web->preferred = convention->results[0].reg;
    }
    for (int index = 0; index < value->operand_count; index++) {
        const Value* used = value->operands[index];
        Web* operand = is_blockless(used) ? NULL : webs[used->id];
        if (!operand) {
            continue;
        }
        operand->use_weight += value->block->frequency;
        if (convention && operand->preferred == NO_REGISTER) {
            operand->preferred = convention->operand_registers[index];
        }
        if (web && operand != web && would_share_register(value, index)) {
            relate_webs(web, operand);
        }
    }
}

static bool can_take(const Allocator* allocator, const Web* web, int reg, RegisterSet allowed) {
    return reg != NO_REGISTER && (allowed >> reg & 1) &&
           is_free(allocator->timeline, reg, web->ranges);
}

static int choose_among(const Allocator* allocator, const Web* web, RegisterSet allowed) {
    bool takes_float = is_float(web->home.type);
    allowed &= takes_float ? allocator->floats : allocator->integers;
    if (allowed == 0) {
        return NO_REGISTER;
    }
    if (can_take(allocator, web, web->preferred, allowed)) {
        return web->preferred;
    }
    for (const Relative* relative = web->relatives; relative; relative = relative->next) {
        const Web* other = relative->web;
        int reg = other->home.reg != NO_REGISTER ? other->home.reg : other->preferred;
        if (can_take(allocator, web, reg, allowed)) {
            return reg;
        }
    }
    const int* reg = takes_float ? allocator->file->floats : allocator->file->integers;
    while (*reg != NO_REGISTER && !can_take(allocator, web, *reg, allowed)) {
        reg++;
    }
    return *reg;
}

// What it costs to keep it in a register that calls overwrite: each needs a load, and a store
// unless the slot has the value already.
static int64_t cost_of_saving(const Web* web, int64_t call_weight) {
    int64_t stores =
        web->definition ? smaller(web->definition->block->frequency, call_weight) : call_weight;
    return call_weight + (web->home.is_stored_at_once ? 0 : stores);
}

// The cheapest kind of register, if it costs less than reaching a slot at each use.
static int choose_register(const Allocator* allocator, const Web* web, int64_t call_weight) {
    RegisterSet kept = allocator->file->kept_by_calls;
    RegisterSet gratis = (kept & allocator->timeline->used) | (call_weight == 0 ? ~kept : 0);
    int reg = choose_among(allocator, web, gratis);
    int64_t saving = cost_of_saving(web, call_weight);
    int64_t cost = web->use_weight;
    if (reg != NO_REGISTER) {
        return reg;
    }
    if (call_weight > 0 && saving < cost) {
        reg = choose_among(allocator, web, ~kept);
        cost = reg == NO_REGISTER ? cost : saving;
    }
    int fresh =
        COST_OF_KEPT_REGISTER <= cost ? choose_among(allocator, web, kept & ~gratis) : NO_REGISTER;
    return fresh != NO_REGISTER ? fresh : reg;
}

static void save_around_calls(Allocator* allocator, const Web* web) {
    const Timeline* timeline = allocator->timeline;
    for (const LiveRange* range = web->ranges; range; range = range->next) {
        for (int call = first_call_outlived(timeline, range);
             call < end_of_calls_outlived(timeline, range); call++) {
            PUSH_SCRATCH(allocator->result.saved_around[timeline->calls.items[call]->id],
                         &web->home);
        }
    }
}

static void find_home(Allocator* allocator, Web* web) {
    Home* home = &web->home;
    int64_t call_weight = weight_of_calls_outlived(allocator->timeline, web->ranges);
    if (!is_wide_float(home->type)) {
        home->reg = choose_register(allocator, web, call_weight);
    }
    bool needs_saving = false;
    if (home->reg != NO_REGISTER) {
        occupy(allocator->timeline, home->reg, web->ranges);
        needs_saving = call_weight > 0 && !(allocator->file->kept_by_calls >> home->reg & 1);
    }
    if (needs_saving) {
        save_around_calls(allocator, web);
    }
    if (!home->slot && (home->reg == NO_REGISTER || needs_saving)) {
        int size = is_wide_float(home->type) ? 16 : 8;
        home->slot = new_slot(allocator->function, size, size)->slot;
        int64_t stores_saved = needs_saving ? call_weight : ENTRY_FREQUENCY;
        home->is_stored_at_once =
            web->definition && web->definition->block->frequency <= stores_saved;
        PUSH_SCRATCH(allocator->result.slots, home->slot);
    }
}

// Those that would use a register best go first: the most uses, for the time that they hold it.
static void enqueue(const Allocator* allocator, Queue* queue, Web* web) {
    enum { PRECISION = 1 << 12 };

    int64_t duration = duration_of(allocator->timeline, web->ranges);
    PUSH_SCRATCH(*queue, ((Keyed){-(web->use_weight * PRECISION / (duration + 1)), web}));
}

static void find_homes(Allocator* allocator, Queue queue) {
    sort_by_key(queue.items, queue.count);
    for (int index = 0; index < queue.count; index++) {
        find_home(allocator, queue.items[index].item);
    }
}

static void allocate_pieces(Allocator* allocator, const Liveness* liveness) {
    Layout layout = layout_of(allocator->function, liveness);
    PieceList pieces = split_webs(&layout, allocator->webs);
    Queue queue = {0};
    for (int index = 0; index < pieces.count; index++) {
        enqueue(allocator, &queue, &pieces.items[index]->web);
    }
    find_homes(allocator, queue);
    allocator->result.crossing = settle_pieces(&layout, pieces);
}

Allocation allocate_registers(Function* function, const RegisterFile* file, bool may_split) {
    Liveness liveness = find_liveness(function);
    Allocator allocator = {function,
                           file,
                           set_of(file->integers),
                           set_of(file->floats),
                           new_timeline(function, &liveness, file),
                           form_webs(function, &liveness)};
    allocator.result.homes = SCRATCH_ARRAY(Home*, function->value_count);
    allocator.result.saved_around = SCRATCH_ARRAY(Homes, function->value_count);
    LIST(Web*) distinct = {0};
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            Web* web = allocator.webs[value->id];
            (value->op == OP_PHI ? weigh_phi : weigh_instruction)(allocator.webs, value);
            allocator.result.homes[value->id] = web ? &web->home : NULL;
            if (web && !web->is_listed) {
                web->is_listed = true;
                PUSH_SCRATCH(distinct, web);
            }
        }
    }
    Queue queue = {0};
    for (int index = 0; index < distinct.count; index++) {
        enqueue(&allocator, &queue, distinct.items[index]);
    }
    find_homes(&allocator, queue);
    if (may_split && allocator.result.slots.count > 0) {
        allocate_pieces(&allocator, &liveness);
    }
    allocator.result.used = allocator.timeline->used;
    return allocator.result;
}
