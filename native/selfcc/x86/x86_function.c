// One function's code, and the table by which the rest of selfcc asks for it.

#include "x86.h"

RegisterSet x86_clobbers(const Value* value) {
    if (value->op == OP_COPY_MEMORY || value->op == OP_ZERO_MEMORY) {
        return registers_for_memory_operation(value);
    }
    if (is_shift(value)) {
        return value->operands[1]->op == OP_CONSTANT ? 0 : 1 << RCX;
    }
    return value->op >= OP_DIVIDE && value->op <= OP_MULTIPLY_HIGH && !is_float(value->type)
               ? 1 << RDX
               : 0;
}

static void emit_instruction(Emitter* emitter, const Value* value) {
    if (value->op == OP_COMPARE) {
        emit_comparison_as_value(emitter, value);
    } else if (value->op == OP_SELECT) {
        emit_select(emitter, value);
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
    if (is_enabled(emitter->options, "short-jumps")) {
        shorten_x86_jumps(emitter);
    }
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
    emit_x86_jump(emitter, ALWAYS, label);
}

static bool can_index(const Value* access, int scale) {
    (void)access;
    return scale <= 8;
}

static bool can_read_from_memory(const Value* user, int operand) {
    if (user->op == OP_EXTEND) {
        return is_sign_extension(user);
    }
    bool compares = user->op == OP_COMPARE || user->op == OP_BRANCH;
    if (operand != 1 || is_wide_float(user->operands[1]->type)) {
        return false;
    }
    return is_float(user->operands[1]->type)
               ? user->op <= OP_DIVIDE
               : compares || is_commutative(user->op) || user->op == OP_SUBTRACT;
}

static bool can_absorb(const Value* user, int operand) {
    const Value* value = user->operands[operand];
    if (value->op == OP_LOAD) {
        return value->width == width_of(value->type) && can_read_from_memory(user, operand);
    }
    if (value->op == OP_AND) {
        return operand == 0 && is_test_for_zero(user); // test
    }
    return user->op == OP_ADD && operand == 1 && is_scaled_index(value); // lea
}

static bool needs_making(const Value* user, int operand) {
    const Value* value = user->operands[operand];
    if (value->op == OP_SYMBOL) {
        return operand != 0 || !is_load_or_store(user) || user->scale != 0;
    }
    return !is_float(value->type) && !fits_32_bits(value->integer);
}

const Processor x86_64 = {.kind = X86_64,
                          .name = "x86-64",
                          .macros = "__x86_64__ __x86_64 __amd64__",
                          .wide_float = VALUE_F80,
                          .can_index = can_index,
                          .can_absorb = can_absorb,
                          .needs_making = needs_making,
                          .emit_function = emit_function,
                          .emit_instruction = emit_instruction,
                          .emit_move = emit_move,
                          .emit_blockless = emit_blockless,
                          .emit_jump = jump_to,
                          .emit_call_instruction = emit_x86_call,
                          .align_loop = align_x86_loop};
