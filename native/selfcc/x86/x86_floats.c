// `float` and `double` use SSE. `long double` uses the x87 unit, whose registers are a stack: each
// operation loads its operands from their slots, and leaves that stack empty again.

#include "x86.h"

// The prefix tells `addss` from `addsd`, and so on.
static int sse_opcode(ValueType type, int opcode) {
    return (type == VALUE_F32 ? 0xF30F00 : 0xF20F00) | opcode;
}

// The processor would wait for the register's old value, since these write only a part of it.
static void clear_register(Emitter* emitter, int reg) {
    encode(&emitter->encoder, 0x0F57, 4, reg, in_register(reg)); // xorps
}

void emit_sse_operation(Emitter* emitter, const Value* value, int opcode, const Value* left,
                        const Value* right) {
    Operand source = readable(emitter, right, spare_xmm(emitter));
    int reg = result_register(emitter, value);
    if (is_register(source, reg) && left != right) {
        reg = scratch_xmm(emitter);
    }
    move_value(emitter, in_register(reg), left);
    encode(&emitter->encoder, sse_opcode(value->type, opcode), 4, reg, source);
    store_result(emitter, value, reg);
}

static void emit_sse_arithmetic(Emitter* emitter, const Value* value) {
    static const int opcodes[] = {
        [OP_ADD] = 0x58, [OP_MULTIPLY] = 0x59, [OP_SUBTRACT] = 0x5C, [OP_DIVIDE] = 0x5E};
    bool swaps = is_commutative(value->op) &&
                 lives_in(emitter, value->operands[1], result_register(emitter, value));
    emit_sse_operation(emitter, value, opcodes[value->op], value->operands[swaps],
                       value->operands[!swaps]);
}

// movd, movq
static void emit_reinterpretation(Emitter* emitter, const Value* value, int reg) {
    int width = width_of(value->type);
    if (is_float(value->type)) {
        encode(&emitter->encoder, 0x660F6E, width, reg,
               register_or_memory(emitter, value->operands[0], R11));
    } else {
        encode(&emitter->encoder, 0x660F7E, width,
               register_with(emitter, value->operands[0], spare_xmm(emitter)), in_register(reg));
    }
}

static void emit_sse_unary(Emitter* emitter, const Value* value) {
    Encoder* encoder = &emitter->encoder;
    const Value* operand = value->operands[0];
    int reg = result_register(emitter, value);
    if (value->op == OP_NEGATE || value->op == OP_ABSOLUTE) {
        int64_t sign = value->type == VALUE_F32 ? INT32_MIN : INT64_MIN;
        bool negates = value->op == OP_NEGATE;
        Operand mask = in_register(spare_xmm(emitter));
        move_value(emitter, mask, constant(value->type, negates ? sign : ~sign));
        move_value(emitter, in_register(reg), operand);
        encode(encoder, negates ? 0x0F57 : 0x0F54, 4, reg, mask); // xorps, andps
    } else if (value->op == OP_REINTERPRET) {
        emit_reinterpretation(emitter, value, reg);
    } else if (value->op == OP_INTEGER_TO_FLOAT) {
        clear_register(emitter, reg);
        encode(encoder, sse_opcode(value->type, 0x2A), width_of(operand->type), reg,
               register_or_memory(emitter, operand, R11));
    } else if (value->op == OP_FLOAT_TO_INTEGER) {
        encode(encoder, sse_opcode(operand->type, 0x2C), width_of(value->type), reg,
               readable(emitter, operand, spare_xmm(emitter)));
    } else {
        // In place, for the same reason as `clear_register`.
        move_operand(emitter, operand->type, in_register(reg),
                     readable(emitter, operand, spare_xmm(emitter)));
        encode(encoder, sse_opcode(operand->type, value->op == OP_SQUARE_ROOT ? 0x51 : 0x5A), 4,
               reg,
               in_register(reg)); // sqrt, cvt
    }
    store_result(emitter, value, reg);
}

static Operand passage(const Emitter* emitter) {
    return operand_of_site(emitter, (Site){NO_REGISTER, emitter->x86->passage, 0});
}

void load_x87(Emitter* emitter, const Value* value) {
    static const int opcodes[] = {[VALUE_I32] = 0xDB,
                                  [VALUE_I64] = 0xDF,
                                  [VALUE_F32] = 0xD9,
                                  [VALUE_F64] = 0xDD,
                                  [VALUE_F80] = 0xDB};
    Operand source = readable(emitter, value, RAX);
    if (!is_in_memory(source)) {
        move_operand(emitter, value->type, passage(emitter), source);
        source = passage(emitter);
    }
    bool is_long_form = value->type == VALUE_I64 || value->type == VALUE_F80;
    encode(&emitter->encoder, opcodes[value->type], 4, is_long_form ? 5 : 0, source); // fild, fld
}

void store_x87(Emitter* emitter, ValueType type, Operand to) {
    // fisttp, which rounds towards zero, and fstp.
    static const int opcodes[] = {[VALUE_I32] = 0xDB,
                                  [VALUE_I64] = 0xDD,
                                  [VALUE_F32] = 0xD9,
                                  [VALUE_F64] = 0xDD,
                                  [VALUE_F80] = 0xDB};
    static const int digits[] = {
        [VALUE_I32] = 1, [VALUE_I64] = 1, [VALUE_F32] = 3, [VALUE_F64] = 3, [VALUE_F80] = 7};
    Operand memory = is_in_memory(to) ? to : passage(emitter);
    encode(&emitter->encoder, opcodes[type], 4, digits[type], memory);
    move_operand(emitter, type, to, memory);
}

static void put_x87(Emitter* emitter, int instruction) {
    put_byte(&emitter->encoder, instruction >> 8);
    put_byte(&emitter->encoder, instruction & 0xFF);
}

static void emit_x87_operation(Emitter* emitter, const Value* value) {
    // faddp, fsubp, fmulp, fdivp and fchs. A conversion is only the load and the store.
    static const int instructions[OP_CONVERT_FLOAT + 1] = {[OP_ADD] = 0xDEC1,
                                                           [OP_SUBTRACT] = 0xDEE9,
                                                           [OP_MULTIPLY] = 0xDEC9,
                                                           [OP_DIVIDE] = 0xDEF9,
                                                           [OP_NEGATE] = 0xD9E0};
    for (int index = 0; index < value->operand_count; index++) {
        load_x87(emitter, value->operands[index]);
    }
    if (instructions[value->op] != 0) {
        put_x87(emitter, instructions[value->op]);
    }
    store_x87(emitter, value->type, home_of(emitter, value));
}

void emit_float_operation(Emitter* emitter, const Value* value) {
    if (value->type == VALUE_F80 || value->operands[0]->type == VALUE_F80) {
        emit_x87_operation(emitter, value);
    } else if (value->operand_count == 2) {
        emit_sse_arithmetic(emitter, value);
    } else {
        emit_sse_unary(emitter, value);
    }
}

// A NaN sets the flags of "below", "equal" and "parity" all at once. So only "above" can be tested
// by itself, and a < b becomes b > a.
Flags emit_float_comparison(Emitter* emitter, const Value* value) {
    static const Flags flags[] = {IF_EQUAL,       IF_NOT_EQUAL, IF_ABOVE,
                                  IF_ABOVE_EQUAL, IF_ABOVE,     IF_ABOVE_EQUAL};
    bool swaps = value->condition == LESS || value->condition == LESS_EQUAL;
    const Value* left = value->operands[swaps];
    const Value* right = value->operands[!swaps];
    if (left->type == VALUE_F80) {
        load_x87(emitter, right);
        load_x87(emitter, left);
        put_x87(emitter, 0xDFE9); // fucomip
        put_x87(emitter, 0xDDD8); // fstp
    } else {
        int reg = register_with(emitter, left, scratch_xmm(emitter));
        encode(&emitter->encoder, left->type == VALUE_F32 ? 0x0F2E : 0x660F2E, 4, reg,
               readable(emitter, right, spare_xmm(emitter))); // ucomis
    }
    return flags[value->condition];
}
