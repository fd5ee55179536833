// What happens around a call instruction: registers are saved and filled, and the result goes home.

#include "emitter.h"

static void move_saved_registers(Emitter* emitter, const Value* call, bool is_before) {
    const Homes* saved = &emitter->allocation.saved_around[call->id];
    for (int index = 0; index < saved->count; index++) {
        const Home* home = saved->items[index];
        Site slot = {NO_REGISTER, home->slot, 0};
        Site reg = site_of_register(home->reg);
        if (!is_before) {
            emitter->target->processor->emit_move(emitter, home->type, reg, slot);
        } else if (!home->is_stored_at_once) {
            emitter->target->processor->emit_move(emitter, home->type, slot, reg);
        }
    }
}

static void move_result_home(Emitter* emitter, const Value* call) {
    const Convention* convention = call->convention;
    for (int index = 0; index < convention->result_count; index++) {
        const Part* part = &convention->results[index];
        Site to = convention->result_slot
                      ? (Site){NO_REGISTER, convention->result_slot, part->offset}
                      : site_of(emitter, call);
        emitter->target->processor->emit_move(emitter, part->type, to, site_of_register(part->reg));
    }
}

void emit_call(Emitter* emitter, const Value* call) {
    move_saved_registers(emitter, call, true);
    Moves moves = {0};
    if (!is_direct_call(call)) {
        add_move(emitter, &moves, site_of_register(emitter->target->abi->registers->callee),
                 call->operands[0]);
    }
    for (int index = 1; index < call->operand_count; index++) {
        add_move(emitter, &moves, site_of_register(call->convention->operand_registers[index]),
                 call->operands[index]);
    }
    emit_moves(emitter, moves);
    emitter->target->processor->emit_call_instruction(emitter, call);
    if (!call->is_tail_call) {
        move_result_home(emitter, call);
        move_saved_registers(emitter, call, false);
    }
}
