// Loads, stores, copies, and the growing of the stack.

#include "x86.h"

enum { LARGEST_UNROLLED_SIZE = 256 };

static void emit_memory_load(Emitter* emitter, const Value* load) {
    Operand memory = memory_of_access(emitter, load);
    int reg = result_register(emitter, load);
    if (load->type == VALUE_F80) {
        // Through the x87 unit, since a wider load would have to wait for its 10-byte store.
        encode(&emitter->encoder, 0xDB, 4, 5, memory); // fld
        store_x87(emitter, VALUE_F80, home_of(emitter, load));
        return;
    }
    if (is_float(load->type)) {
        move_operand(emitter, load->type, in_register(reg), memory);
    } else {
        encode_extension(&emitter->encoder, load, reg, memory);
    }
    store_result(emitter, load, reg);
}

static void emit_memory_store(Emitter* emitter, const Value* store) {
    const Value* value = store->operands[1];
    Operand memory = memory_of_access(emitter, store);
    if (value->type == VALUE_F80) {
        load_x87(emitter, value);
        store_x87(emitter, VALUE_F80, memory);
    } else if (is_float(value->type)) {
        move_value(emitter, memory, value);
    } else {
        bool is_immediate = value->op == OP_CONSTANT && fits_32_bits(value->integer);
        Operand source = is_immediate ? immediate(value->integer)
                                      : in_register(register_with(emitter, value, RAX));
        encode_move(&emitter->encoder, store->width, memory, source);
    }
}

RegisterSet registers_for_memory_operation(const Value* value) {
    RegisterSet for_string_instructions = 1 << RCX | 1 << RSI | 1 << RDI;
    if (value->integer > LARGEST_UNROLLED_SIZE) {
        return for_string_instructions;
    }
    return value->op == OP_COPY_MEMORY && value->integer % 4 != 0 ? 1 << RCX : 0;
}

static void emit_string_instruction(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    bool copies = value->op == OP_COPY_MEMORY;
    move_value(emitter, in_register(RDI), value->operands[0]);
    move_value(emitter, in_register(copies ? RSI : RAX),
               copies ? value->operands[1] : constant(VALUE_I32, 0));
    encode_move(encoder, 8, in_register(RCX), immediate(value->integer));
    put_byte(encoder, 0xF3);                 // rep
    put_byte(encoder, copies ? 0xA4 : 0xAA); // movsb, stosb
}

static void emit_unrolled(Emitter* emitter, const Value* value) {
    static const ValueType types[] = {[4] = VALUE_F32, [8] = VALUE_F64, [16] = VALUE_F80};
    Encoder* encoder = &emitter->encoder;
    bool copies = value->op == OP_COPY_MEMORY;
    Operand to = memory_behind(emitter, value->operands[0], R11);
    Operand from = copies ? memory_behind(emitter, value->operands[1], RAX)
                          : in_register(scratch_xmm(emitter));
    if (!copies) {
        encode(encoder, 0x0F57, 4, scratch_xmm(emitter), from); // xorps
    }
    int width = 16;
    for (int64_t left = value->integer; left > 0; left -= width) {
        while (width > left) {
            width /= 2;
        }
        if (width >= 4) {
            move_operand(emitter, types[width], to, from);
        } else if (copies) {
            encode(encoder, width == 1 ? 0x0FB6 : 0x0FB7, 4, RCX, from); // movzx
            encode_move(encoder, width, to, in_register(RCX));
        } else {
            encode_move(encoder, width, to, immediate(0));
        }
        to.number += width;
        from.number += width;
    }
}

// The arguments of later calls stay at the very bottom, so the new memory starts above them.
static void emit_stack_allocation(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    lower_x86_stack(emitter, in_register(register_with(emitter, value->operands[0], R11)));
    int reg = result_register(emitter, value);
    encode_address(encoder, reg, memory_at(RSP, emitter->frame.outgoing_size));
    store_result(emitter, value, reg);
}

void emit_memory_operation(Emitter* emitter, const Value* value) {
    switch (value->op) {
    case OP_LOAD:
        emit_memory_load(emitter, value);
        break;
    case OP_STORE:
        emit_memory_store(emitter, value);
        break;
    case OP_STACK_SAVE:
        store_result(emitter, value, RSP);
        break;
    case OP_STACK_RESTORE:
        move_value(emitter, in_register(RSP), value->operands[0]);
        break;
    case OP_STACK_ALLOCATE:
        emit_stack_allocation(emitter, value);
        break;
    default:
        if (value->integer > LARGEST_UNROLLED_SIZE) {
            emit_string_instruction(emitter, value);
        } else {
            emit_unrolled(emitter, value);
        }
    }
}
