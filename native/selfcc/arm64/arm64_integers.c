// Integer instructions. As on x86, the upper half of a register that holds an I32 may be anything.

#include "arm64.h"

enum { SUBTRACTS = 0x40000000, SETS_FLAGS = 0x20000000, ADD_NUMBER = 0x11000000 };

enum { LARGEST_NUMBER = 4095 };

bool is_small_number(const Value* value) {
    return value->op == OP_CONSTANT && value->integer >= -LARGEST_NUMBER &&
           value->integer <= LARGEST_NUMBER;
}

// A negative number turns a sum into a difference, and a difference into a sum.
static uint32_t with_number(uint32_t opcode, int64_t number) {
    return (number < 0 ? opcode ^ SUBTRACTS : opcode) | (uint32_t)(number < 0 ? -number : number)
                                                            << 10;
}

// Shifts by a constant and extensions are all one instruction: it rotates right, keeps the bits up
// to `highest`, and fills the rest with zeros or the sign.
static uint32_t bit_field_move(ValueType type, bool is_signed, int rotation, int highest) {
    uint32_t opcode = is_signed ? 0x13000000 : 0x53000000; // sbfm, ubfm
    return opcode | (type == VALUE_I64 ? 0x80400000 : 0) |
           (uint32_t)(rotation << 16 | highest << 10);
}

// 0 if no instruction can hold the constant.
static uint32_t opcode_with_constant(const Value* value) {
    static const uint32_t logical[] = {
        [OP_AND] = 0x12000000, [OP_OR] = 0x32000000, [OP_XOR] = 0x52000000};
    int64_t number = value->operands[1]->integer;
    int last_bit = 8 * width_of(value->type) - 1;
    int count = (int)(number & last_bit);
    if (value->op == OP_SHIFT_LEFT) {
        return bit_field_move(value->type, false, -count & last_bit, last_bit - count);
    }
    if (value->op == OP_SHIFT_RIGHT) {
        return bit_field_move(value->type, value->is_signed, count, last_bit);
    }
    if (value->op == OP_ROTATE_RIGHT) {
        return (value->type == VALUE_I64 ? 0x93C00000 : 0x13800000) | (uint32_t)count << 10; // extr
    }
    if (value->op >= OP_AND) {
        int pattern = arm_bit_pattern(value->type, (uint64_t)number);
        return pattern < 0 ? 0 : size_bit(value->type) | logical[value->op] | (uint32_t)pattern;
    }
    if (value->op > OP_SUBTRACT || !is_small_number(value->operands[1])) {
        return 0;
    }
    uint32_t opcode = value->op == OP_ADD ? ADD_NUMBER : ADD_NUMBER | SUBTRACTS;
    return with_number(size_bit(value->type) | opcode, number);
}

static void emit_upper_product(Encoder* encoder, const Value* value, int reg, int left, int right) {
    if (value->type == VALUE_I64) {
        arm_encode(encoder, value->is_signed ? 0x9B407C00 : 0x9BC07C00, reg, left, right); // smulh
    } else {
        arm_encode(encoder, value->is_signed ? 0x9B207C00 : 0x9BA07C00, reg, left, right); // smull
        arm_encode(encoder, bit_field_move(VALUE_I64, false, 32, 63), reg, reg, 0);
    }
}

static uint32_t opcode_on_registers(const Value* value) {
    enum { SIGNED_FORM = 0x400 };

    static const uint32_t opcodes[] = {
        [OP_ADD] = 0x0B000000,         [OP_SUBTRACT] = 0x4B000000,    [OP_MULTIPLY] = 0x1B007C00,
        [OP_DIVIDE] = 0x1AC00800,      [OP_REMAINDER] = 0x1AC00800,   [OP_AND] = 0x0A000000,
        [OP_OR] = 0x2A000000,          [OP_XOR] = 0x4A000000,         [OP_SHIFT_LEFT] = 0x1AC02000,
        [OP_SHIFT_RIGHT] = 0x1AC02400, [OP_ROTATE_RIGHT] = 0x1AC02C00};
    return size_bit(value->type) | (opcodes[value->op] + (value->is_signed ? SIGNED_FORM : 0));
}

static void emit_on_registers(Encoder* encoder, const Value* value, int reg, int left, int right) {
    uint32_t size = size_bit(value->type);
    uint32_t opcode = opcode_on_registers(value);
    if (value->op == OP_MULTIPLY_HIGH) {
        emit_upper_product(encoder, value, reg, left, right);
    } else if (value->op == OP_REMAINDER) {
        arm_encode(encoder, opcode, X15, left, right);
        arm_encode(encoder, size | 0x1B008000 | (uint32_t)left << 10, reg, X15, right); // msub
    } else {
        arm_encode(encoder, opcode, reg, left, right);
    }
}

static void emit_unary_operation(Encoder* encoder, const Value* value, int reg, int operand) {
    if (value->op == OP_NEGATE) {
        arm_encode(encoder, size_bit(value->type) | 0x4B000000, reg, ZR, operand); // sub
    } else if (value->op == OP_EXTEND) {
        arm_encode(encoder, bit_field_move(value->type, value->is_signed, 0, 8 * value->width - 1),
                   reg, operand, 0);
    } else if (value->op == OP_TRUNCATE) {
        arm_move(encoder, reg, operand);
    } else if (value->op == OP_SWAP_BYTES) {
        arm_encode(encoder, value->type == VALUE_I64 ? 0xDAC00C00 : 0x5AC00800, reg, operand,
                   0); // rev
    } else {
        if (value->op == OP_TRAILING_ZEROS) {
            arm_encode(encoder, size_bit(value->type) | 0x5AC00000, reg, operand, 0); // rbit
            operand = reg;
        }
        arm_encode(encoder, size_bit(value->type) | 0x5AC01000, reg, operand, 0); // clz
    }
}

// Its second operand is a shift by a constant, or a product.
static void emit_pair(Emitter* emitter, const Value* value, int reg) {
    Encoder* encoder = &emitter->encoder;
    const Value* inner = value->operands[1];
    int factor = arm_register_with(emitter, inner->operands[0], X17);
    if (inner->op == OP_MULTIPLY) {
        int other_factor = arm_register_with(emitter, inner->operands[1], X16);
        uint32_t addend = (uint32_t)arm_register_with(emitter, value->operands[0], X15);
        uint32_t opcode = value->op == OP_ADD ? 0x1B000000 : 0x1B008000; // madd, msub
        arm_encode(encoder, size_bit(value->type) | opcode | addend << 10, reg, factor,
                   other_factor);
        return;
    }
    uint32_t direction = inner->op == OP_SHIFT_LEFT ? 0 : 1U + inner->is_signed;
    uint32_t count = (uint32_t)inner->operands[1]->integer & (8U * width_of(value->type) - 1);
    arm_encode(encoder, opcode_on_registers(value) | direction << 22 | count << 10, reg,
               arm_first_operand(emitter, value), factor);
}

static void emit_single(Emitter* emitter, const Value* value, int reg) {
    Encoder* encoder = &emitter->encoder;
    int left = arm_first_operand(emitter, value);
    bool has_constant = value->operand_count == 2 && value->operands[1]->op == OP_CONSTANT;
    uint32_t short_form = has_constant ? opcode_with_constant(value) : 0;
    if (value->operand_count == 1) {
        emit_unary_operation(encoder, value, reg, left);
    } else if (short_form != 0) {
        arm_encode(encoder, short_form, reg, left, value->op == OP_ROTATE_RIGHT ? left : 0);
    } else {
        emit_on_registers(encoder, value, reg, left, arm_second_operand(emitter, value));
    }
}

void arm_integer_operation(Emitter* emitter, const Value* value) {
    int reg = arm_result_register(emitter, value);
    bool is_pair = value->operand_count == 2 && value->operands[1]->is_absorbed;
    (is_pair ? emit_pair : emit_single)(emitter, value, reg);
    arm_store_result(emitter, value, reg);
}

// `tst` is an `and` that keeps only the flags.
static void emit_bit_test(Emitter* emitter, const Value* masked) {
    enum { AND_SETS_FLAGS = 0x60000000 };

    int left = arm_first_operand(emitter, masked);
    uint32_t short_form = masked->operands[1]->op == OP_CONSTANT ? opcode_with_constant(masked) : 0;
    int right = short_form != 0 ? 0 : arm_second_operand(emitter, masked);
    arm_encode(&emitter->encoder,
               (short_form != 0 ? short_form : opcode_on_registers(masked)) | AND_SETS_FLAGS, ZR,
               left, right);
}

// To compare is to subtract, and keep only the flags.
ArmCondition arm_integer_comparison(Emitter* emitter, const Value* value) {
    static const ArmCondition if_signed[] = {ARM_EQUAL,         ARM_NOT_EQUAL, ARM_LESS,
                                             ARM_GREATER_EQUAL, ARM_GREATER,   ARM_LESS_EQUAL};
    static const ArmCondition if_unsigned[] = {
        ARM_EQUAL, ARM_NOT_EQUAL, ARM_LOWER, ARM_HIGHER_OR_SAME, ARM_HIGHER, ARM_LOWER_OR_SAME};
    if (value->operands[0]->is_absorbed) {
        emit_bit_test(emitter, value->operands[0]);
        return if_signed[value->condition];
    }
    uint32_t opcode = size_bit(value->operands[0]->type) | SUBTRACTS | SETS_FLAGS;
    int left = arm_first_operand(emitter, value);
    if (is_small_number(value->operands[1])) {
        opcode = with_number(opcode | ADD_NUMBER, value->operands[1]->integer);
        arm_encode(&emitter->encoder, opcode, ZR, left, 0);
    } else {
        int right = arm_second_operand(emitter, value);
        arm_encode(&emitter->encoder, opcode | 0x0B000000, ZR, left, right);
    }
    return value->is_signed ? if_signed[value->condition] : if_unsigned[value->condition];
}
