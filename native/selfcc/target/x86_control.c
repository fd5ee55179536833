// Calls, jumps and returns. A block's label has the number of its id.

#include "x86.h"

static void move_saved_registers(Emitter* emitter, const Value* call, bool is_before) {
    const Homes* saved = &emitter->allocation.saved_around[call->id];
    for (int index = 0; index < saved->count; index++) {
        const Home* home = saved->items[index];
        Operand slot = operand_of_slot(home->slot, 0);
        Operand reg = in_register(home->reg);
        move_operand(emitter, home->type, is_before ? slot : reg, is_before ? reg : slot);
    }
}

static void emit_call_instruction(Emitter* emitter, const Value* call, bool is_direct) {
    Encoder* encoder = &emitter->encoder;
    Symbol* callee = call->operands[0]->symbol;
    if (call->signature->is_variadic) {
        encode_move(encoder, 4, in_register(RAX), immediate(call->convention->float_count));
    }
    if (call->op == OP_CALL_EXTERNAL) {
        encode(encoder, 0xFF, 4, 2, (Operand){.kind = AT_IMPORT_CELL, .symbol = callee});
    } else if (is_direct) {
        put_byte(encoder, 0xE8);
        PUSH(encoder->symbol->relocations,
             ((Relocation){RELOCATE_DISTANCE, (int64_t)encoder->symbol->bytes.size, callee, -4}));
        extend_bytes(&encoder->symbol->bytes, 4);
    } else {
        encode(encoder, 0xFF, 4, 2, in_register(R10));
    }
}

static void receive_result(Emitter* emitter, const Value* call) {
    const Convention* convention = call->convention;
    if (call->type == VALUE_F80) {
        store_x87(emitter, VALUE_F80, home_of(emitter, call));
    } else if (call->type != VALUE_NONE) {
        store_result(emitter, call, convention->result_registers[0]);
    }
    for (int part = 0; convention->result_slot && part < 2; part++) {
        int reg = convention->result_registers[part];
        if (reg != NO_REGISTER) {
            move_operand(emitter, reg >= XMM0 ? VALUE_F64 : VALUE_I64,
                         operand_of_slot(convention->result_slot, 8 * (int64_t)part),
                         in_register(reg));
        }
    }
}

void emit_call(Emitter* emitter, const Value* call) {
    const Value* callee = call->operands[0];
    bool is_direct = callee->op == OP_SYMBOL && callee->integer == 0;
    move_saved_registers(emitter, call, true);
    Moves moves = {0};
    if (!is_direct) {
        add_move(emitter, &moves, in_register(R10), callee);
    }
    for (int index = 1; index < call->operand_count; index++) {
        add_move(emitter, &moves, in_register(call->convention->operand_registers[index]),
                 call->operands[index]);
    }
    emit_moves(emitter, moves);
    emit_call_instruction(emitter, call, is_direct);
    receive_result(emitter, call);
    move_saved_registers(emitter, call, false);
}

static Moves moves_along(Emitter* emitter, const Block* from, const Block* to) {
    Moves moves = {0};
    int way_in = to->first->op == OP_PHI ? index_of_block(&to->predecessors, from) : 0;
    for (const Value* phi = to->first; phi->op == OP_PHI; phi = phi->next) {
        add_move(emitter, &moves, home_of(emitter, phi), phi->operands[way_in]);
    }
    return moves;
}

// A block that would only jump on is passed over.
static const Block* final_target(Emitter* emitter, const Block* block) {
    const Block* next = block->first->op == OP_JUMP ? block->successors.items[0] : NULL;
    return next && moves_along(emitter, block, next).count == 0 ? next : block;
}

static void take_edge(Emitter* emitter, const Block* from, const Block* to) {
    emit_moves(emitter, moves_along(emitter, from, to));
    if (to != emitter->next_block) {
        encode_jump(&emitter->encoder, ALWAYS, final_target(emitter, to)->id);
    }
}

// For a jump that is not always taken, and so cannot have the edge's moves before it.
static int label_of_edge(Emitter* emitter, const Block* from, const Block* to) {
    if (moves_along(emitter, from, to).count == 0) {
        return final_target(emitter, to)->id;
    }
    PUSH_SCRATCH(emitter->detours, ((Detour){new_code_label(&emitter->encoder), from, to}));
    return LAST(emitter->detours).label;
}

void emit_detours(Emitter* emitter) {
    emitter->next_block = NULL;
    for (int index = 0; index < emitter->detours.count; index++) {
        const Detour* detour = &emitter->detours.items[index];
        place_label(&emitter->encoder, detour->label);
        take_edge(emitter, detour->from, detour->to);
    }
}

static void emit_conditional_branch(Emitter* emitter, const Value* branch) {
    const Block* block = branch->block;
    const Block* taken = block->successors.items[0];
    const Block* other = block->successors.items[1];
    bool compares_floats = is_float(branch->operands[0]->type);
    Flags flags = compares_floats ? emit_float_comparison(emitter, branch)
                                  : emit_integer_comparison(emitter, branch);
    if (compares_floats && branch->condition <= NOT_EQUAL) {
        encode_jump(&emitter->encoder, IF_PARITY,
                    label_of_edge(emitter, block, branch->condition == EQUAL ? other : taken));
    }
    if (taken == emitter->next_block) {
        taken = other;
        other = emitter->next_block;
        flags ^= 1;
    }
    encode_jump(&emitter->encoder, flags, label_of_edge(emitter, block, taken));
    take_edge(emitter, block, other);
}

// The table holds distances from its own start.
static void emit_table_jump(Emitter* emitter, const Value* selection) {
    Encoder* encoder = &emitter->encoder;
    const Block* block = selection->block;
    int table = new_code_label(encoder);
    Operand entry = memory_at(R11, 0);
    entry.index = register_with(emitter, selection->operands[0], RAX);
    entry.scale = 4;
    encode_address(encoder, R11, at_label(table));
    encode(encoder, 0x63, 8, RAX, entry); // movsxd
    encode_alu(encoder, ALU_ADD, 8, in_register(RAX), in_register(R11));
    encode(encoder, 0xFF, 4, 4, in_register(RAX)); // jmp

    int* labels = SCRATCH_ARRAY(int, block->successors.count);
    for (int index = 0; index < block->successors.count; index++) {
        labels[index] = label_of_edge(emitter, block, block->successors.items[index]);
    }
    PUSH_SCRATCH(emitter->tables, ((PendingTable){table, selection->table, labels}));
}

static void emit_return(Emitter* emitter, const Value* exit) {
    Moves moves = {0};
    for (int index = 0; index < exit->operand_count; index++) {
        if (exit->operands[index]->type == VALUE_F80) {
            load_x87(emitter, exit->operands[index]);
        } else {
            add_move(emitter, &moves, in_register(exit->convention->operand_registers[index]),
                     exit->operands[index]);
        }
    }
    emit_moves(emitter, moves);
    emit_epilogue(emitter);
}

void emit_terminator(Emitter* emitter, const Value* terminator) {
    switch (terminator->op) {
    case OP_JUMP:
        take_edge(emitter, terminator->block, terminator->block->successors.items[0]);
        break;
    case OP_BRANCH:
        emit_conditional_branch(emitter, terminator);
        break;
    case OP_SWITCH:
        emit_table_jump(emitter, terminator);
        break;
    case OP_RETURN:
        emit_return(emitter, terminator);
        break;
    default:
        put_byte(&emitter->encoder, 0x0F); // ud2
        put_byte(&emitter->encoder, 0x0B);
    }
}
