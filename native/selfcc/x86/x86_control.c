// Calls, branches and returns.

#include "x86.h"

void emit_x86_call(Emitter* emitter, const Value* call) {
    Encoder* encoder = &emitter->encoder;
    Symbol* callee = call->operands[0]->symbol;
    bool may_be_variadic = call->signature->is_variadic || call->signature->is_unprototyped;
    if (may_be_variadic && emitter->target->abi == &system_v_abi) {
        encode_move(encoder, 4, in_register(RAX), immediate(call->convention->float_count));
    }
    if (call->is_tail_call) {
        emit_x86_epilogue(emitter);
    }
    int jump_or_call = call->is_tail_call ? 4 : 2;
    if (is_external_call(call)) {
        encode(encoder, 0xFF, 4, jump_or_call, (Operand){.kind = AT_SYMBOL, .symbol = callee});
    } else if (is_direct_call(call)) {
        put_byte(encoder, call->is_tail_call ? 0xE9 : 0xE8);
        PUSH(encoder->symbol->relocations,
             ((Relocation){RELOCATE_DISTANCE, offset_of_end(encoder), callee, -4}));
        extend_bytes(&encoder->symbol->bytes, 4);
    } else {
        encode(encoder, 0xFF, 4, jump_or_call,
               in_register(emitter->target->abi->registers->callee));
    }
}

static void emit_conditional_branch(Emitter* emitter, const Value* branch) {
    const Block* block = branch->block;
    Block* const* sides = block->successors.items;
    Flags flags = emit_comparison(emitter, branch);
    if (is_float(branch->operands[0]->type) && branch->condition <= NOT_EQUAL) {
        emit_x86_jump(emitter, IF_PARITY,
                      label_of_edge(emitter, block, sides[branch->condition == EQUAL]));
    }
    int side = side_to_jump_to(emitter, block);
    emit_x86_jump(emitter, flags ^ side, label_of_edge(emitter, block, sides[side]));
    take_edge(emitter, block, sides[!side]);
}

// The table holds distances from its own start.
static int label_of_table(Emitter* emitter, const Value* selection) {
    const Block* block = selection->block;
    int* table = &emitter->table_labels[block->id];
    if (*table == 0) {
        *table = new_code_label(&emitter->encoder);
        PendingTable pending = {*table, selection->table, labels_of_edges(emitter, block)};
        PUSH_SCRATCH(emitter->x86->tables, pending);
    }
    return *table;
}

static void emit_table_jump(Emitter* emitter, const Value* selection) {
    Encoder* encoder = &emitter->encoder;
    Operand entry = memory_at(R11, 0);
    entry.index = register_with(emitter, selection->operands[0], RAX);
    entry.scale = 4;
    encode_address(encoder, R11, at_label(label_of_table(emitter, selection)));
    encode(encoder, 0x63, 8, RAX, entry); // movsxd
    encode_alu(encoder, ALU_ADD, 8, in_register(RAX), in_register(R11));
    encode(encoder, 0xFF, 4, 4, in_register(RAX)); // jmp
}

void emit_x86_terminator(Emitter* emitter, const Value* terminator) {
    switch (terminator->op) {
    case OP_BRANCH:
        emit_conditional_branch(emitter, terminator);
        break;
    case OP_SWITCH:
        emit_table_jump(emitter, terminator);
        break;
    case OP_RETURN:
        emit_result_moves(emitter, terminator);
        emit_x86_epilogue(emitter);
        put_byte(&emitter->encoder, 0xC3); // ret
        break;
    default:
        put_byte(&emitter->encoder, 0x0F); // ud2
        put_byte(&emitter->encoder, 0x0B);
    }
}
