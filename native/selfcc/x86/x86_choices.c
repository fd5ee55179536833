// Values that depend on the flags of a comparison.

#include "x86.h"

Flags emit_comparison(Emitter* emitter, const Value* value) {
    return is_float(value->operands[0]->type) ? emit_float_comparison(emitter, value)
                                              : emit_integer_comparison(emitter, value);
}

void emit_comparison_as_value(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    bool compares_floats = is_float(value->operands[0]->type);
    Flags flags = emit_comparison(emitter, value);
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

// `min a, b` is `a < b ? a : b`, and `max a, b` is `a > b ? a : b`, NaNs and all.
static void emit_float_select(Emitter* emitter, const Value* select) {
    enum { SSE_MIN = 0x5D, SSE_MAX = 0x5F };

    bool is_in_order = is_same_value(select->operands[2], select->operands[0]);
    int opcode = (select->condition == LESS) == is_in_order ? SSE_MIN : SSE_MAX;
    emit_sse_operation(emitter, select, opcode, select->operands[2], select->operands[3]);
}

void emit_select(Emitter* emitter, const Value* select) {
    if (is_float(select->type)) {
        emit_float_select(emitter, select);
        return;
    }
    Flags flags = emit_comparison(emitter, select);
    int reg = result_register(emitter, select);
    bool is_reversed = lives_in(emitter, select->operands[2], reg);
    Operand chosen = register_or_memory(emitter, select->operands[2 + is_reversed], R11);
    move_value(emitter, in_register(reg), select->operands[3 - is_reversed]);
    encode(&emitter->encoder, 0x0F40 + (int)(flags ^ is_reversed), width_of(select->type), reg,
           chosen); // cmov
    store_result(emitter, select, reg);
}
