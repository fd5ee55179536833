// The arguments of a call, and the phis of a block, all change places at once. Done one at a time,
// a move must wait until no other still needs what it overwrites. If all wait, they form a cycle,
// and one value steps aside into a scratch register.

#include "x86.h"

static bool is_same_place(Operand left, Operand right) {
    return left.kind == right.kind && left.reg == right.reg && left.number == right.number;
}

void add_move(Emitter* emitter, Moves* moves, Operand to, const Value* value) {
    if (value->op == OP_UNDEFINED) {
        return;
    }
    Move move = {.type = value->type, .to = to};
    if (is_blockless(value)) {
        move.value = value;
    } else {
        move.from = home_of(emitter, value);
    }
    if (move.value || !is_same_place(move.to, move.from)) {
        PUSH_SCRATCH(*moves, move);
    }
}

static bool is_still_needed(const Moves* moves, Operand place) {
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
    Operand place = first->from;
    Operand aside = in_register(is_float(first->type) ? XMM14 : R11);
    move_operand(emitter, first->type, aside, place);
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
            move_value(emitter, move.to, move.value);
        } else {
            move_operand(emitter, move.type, move.to, move.from);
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
