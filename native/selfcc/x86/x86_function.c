// One function's code, and the table by which the rest of selfcc asks for it.

#include "x86.h"

RegisterSet x86_clobbers(const Value* value) {
    if (value->op == OP_COPY_MEMORY || value->op == OP_ZERO_MEMORY) {
        return registers_for_memory_operation(value);
    }
    if (value->op == OP_SHIFT_LEFT || value->op == OP_SHIFT_RIGHT) {
        return value->operands[1]->op == OP_CONSTANT ? 0 : 1 << RCX;
    }
    return value->op >= OP_DIVIDE && value->op <= OP_MULTIPLY_HIGH && !is_float(value->type)
               ? 1 << RDX
               : 0;
}

static void emit_comparison_as_value(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    bool compares_floats = is_float(value->operands[0]->type);
    Flags flags = compares_floats ? emit_float_comparison(emitter, value)
                                  : emit_integer_comparison(emitter, value);
    encode(encoder, 0x0F90 + (int)flags, 1, 0, in_register(RAX)); // setcc
    if (compares_floats && value->condition <= NOT_EQUAL) {
        encode(encoder, 0x0F90 + (value->condition == EQUAL ? IF_NO_PARITY : IF_PARITY), 1, 0,
               in_register(R11));
        encode_alu(encoder, value->condition == EQUAL ? ALU_AND : ALU_OR, 4, in_register(RAX),
                   in_register(R11));
    }
    int reg = result_register(emitter, value);
    encode(encoder, 0x0FB6, 1, reg, in_register(RAX)); // movzx
    store_result(emitter, value, reg);
}

static void emit_instruction(Emitter* emitter, const Value* value) {
    if (value->op == OP_COMPARE) {
        emit_comparison_as_value(emitter, value);
    } else if (is_pure(value) && (is_float(value->type) || is_float(value->operands[0]->type))) {
        emit_float_operation(emitter, value);
    } else if (is_pure(value)) {
        emit_integer_operation(emitter, value);
    } else if (is_terminator(value)) {
        emit_x86_terminator(emitter, value);
    } else {
        emit_memory_operation(emitter, value);
    }
}

static void emit_constants(Emitter* emitter) {
    Encoder* encoder = &emitter->encoder;
    Bytes* bytes = &encoder->symbol->bytes;
    size_t end_of_code = bytes->size;
    for (int index = 0; index < emitter->x86->tables.count; index++) {
        const PendingTable* table = &emitter->x86->tables.items[index];
        pad_bytes(bytes, 4);
        place_label(encoder, table->label);
        for (int entry = 0; entry < table->entries->count; entry++) {
            put_distance(encoder, encoder->label_offsets.items[table->label],
                         table->successor_labels[table->entries->items[entry]]);
        }
    }
    for (int index = 0; index < emitter->x86->literals.count; index++) {
        pad_bytes(bytes, 8);
        place_label(&emitter->encoder, emitter->x86->literals.items[index].label);
        append_integer(bytes, (uint64_t)emitter->x86->literals.items[index].bits, 8);
    }
    encoder->symbol->constants_size = (int64_t)(bytes->size - end_of_code);
}

static void emit_function(Emitter* emitter) {
    emitter->x86 = SCRATCH(X86State);
    lay_out_x86_frame(emitter);
    start_code(emitter);
    emit_x86_prologue(emitter);
    emit_blocks(emitter);
    emit_constants(emitter);
    finish_code(&emitter->encoder);
}

static void emit_move(Emitter* emitter, ValueType type, Site to, Site from) {
    if (from.reg == ST0) {
        store_x87(emitter, type, operand_of_site(emitter, to));
    } else if (to.reg == ST0) {
        encode(&emitter->encoder, 0xDB, 4, 5, operand_of_site(emitter, from)); // fld
    } else {
        move_operand(emitter, type, operand_of_site(emitter, to), operand_of_site(emitter, from));
    }
}

static void emit_blockless(Emitter* emitter, Site to, const Value* value) {
    if (to.reg == ST0) {
        load_x87(emitter, value);
    } else {
        move_value(emitter, operand_of_site(emitter, to), value);
    }
}

static void jump_to(Emitter* emitter, int label) {
    encode_jump(&emitter->encoder, ALWAYS, label);
}

static bool can_index(const Value* access, int scale) {
    (void)access;
    return scale <= 8;
}

const Processor x86_64 = {.kind = X86_64,
                          .name = "x86-64",
                          .macros = "__x86_64__ __x86_64 __amd64__",
                          .wide_float = VALUE_F80,
                          .can_index = can_index,
                          .emit_function = emit_function,
                          .emit_instruction = emit_instruction,
                          .emit_move = emit_move,
                          .emit_blockless = emit_blockless,
                          .emit_jump = jump_to,
                          .emit_call_instruction = emit_x86_call};
