// The arguments of a call, and the phis of a block, all change places at once. Done one at a time,
// a move must wait until no other still needs what it overwrites. If all wait, they form a cycle,
// and one value steps aside into a scratch register.

#include "emitter.h"

static bool is_same_place(Site left, Site right) {
    return left.reg == right.reg && left.slot == right.slot;
}

void add_move_between(Moves* moves, ValueType type, Site to, Site from) {
    if (!is_same_place(to, from)) {
        PUSH_SCRATCH(*moves, ((Move){type, to, from, NULL}));
    }
}

// What is undefined needs none. But the x87 unit is a stack, which must get something.
void add_move(const Emitter* emitter, Moves* moves, Site to, const Value* value) {
    if (!is_blockless(value)) {
        add_move_between(moves, value->type, to, site_of(emitter, value));
    } else if (value->op != OP_UNDEFINED || value->type == VALUE_F80) {
        PUSH_SCRATCH(*moves, ((Move){.type = value->type, .to = to, .value = value}));
    }
}

static bool is_still_needed(const Moves* moves, Site place) {
    for (int index = 0; index < moves->count; index++) {
        if (!moves->items[index].value && is_same_place(moves->items[index].from, place)) {
            return true;
        }
    }
    return false;
}

static void break_cycle(Emitter* emitter, Moves* moves) {
    const Move* first = moves->items;
    while (first->value) {
        first++;
    }
    Site place = first->from;
    const RegisterFile* registers = emitter->target->abi->registers;
    Site aside =
        site_of_register(is_float(first->type) ? registers->spare_float : registers->spare_integer);
    emitter->target->processor->emit_move(emitter, first->type, aside, place);
    for (int index = 0; index < moves->count; index++) {
        if (!moves->items[index].value && is_same_place(moves->items[index].from, place)) {
            moves->items[index].from = aside;
        }
    }
}

// Returns how many could be made.
static int emit_ready_moves(Emitter* emitter, Moves* moves) {
    int made = 0;
    for (int index = moves->count - 1; index >= 0; index--) {
        Move move = moves->items[index];
        if (is_still_needed(moves, move.to)) {
            continue;
        }
        if (move.value) {
            emitter->target->processor->emit_blockless(emitter, move.to, move.value);
        } else {
            emitter->target->processor->emit_move(emitter, move.type, move.to, move.from);
        }
        moves->items[index] = POP(*moves);
        made++;
    }
    return made;
}

void emit_moves(Emitter* emitter, Moves moves) {
    while (moves.count > 0) {
        if (emit_ready_moves(emitter, &moves) == 0) {
            break_cycle(emitter, &moves);
        }
    }
}
