// `float` and `double`. One bit of an instruction tells them apart.

#include "arm64.h"

static uint32_t opcode_of(const Value* value) {
    static const uint32_t arithmetic[] = {
        [OP_ADD] = 0x1E202800,        [OP_SUBTRACT] = 0x1E203800, [OP_MULTIPLY] = 0x1E200800,
        [OP_DIVIDE] = 0x1E201800,     [OP_NEGATE] = 0x1E214000,   [OP_ABSOLUTE] = 0x1E20C000,
        [OP_SQUARE_ROOT] = 0x1E21C000};
    ValueType from = value->operands[0]->type;
    switch (value->op) {
    case OP_INTEGER_TO_FLOAT:
        return 0x1E220000 | size_bit(from) | double_bit(value->type); // scvtf
    case OP_FLOAT_TO_INTEGER:
        return 0x1E380000 | size_bit(value->type) | double_bit(from); // fcvtzs
    case OP_REINTERPRET:
        return (is_float(from) ? 0x1E260000 : 0x1E270000) | size_bit(from) | double_bit(from) |
               size_bit(value->type) | double_bit(value->type); // fmov
    case OP_CONVERT_FLOAT:
        return from == VALUE_F32 ? 0x1E22C000 : 0x1E624000; // fcvt
    default:
        return arithmetic[value->op] | double_bit(value->type);
    }
}

void arm_float_operation(Emitter* emitter, const Value* value) {
    int reg = arm_result_register(emitter, value);
    int left = arm_first_operand(emitter, value);
    int right = value->operand_count == 2 ? arm_second_operand(emitter, value) : 0;
    arm_encode(&emitter->encoder, opcode_of(value), reg, left, right);
    arm_store_result(emitter, value, reg);
}

// After a NaN, "less" would hold. So would "less or equal". The ones chosen here do not.
ArmCondition arm_float_comparison(Emitter* emitter, const Value* value) {
    static const ArmCondition conditions[] = {ARM_EQUAL,         ARM_NOT_EQUAL, ARM_MINUS,
                                              ARM_GREATER_EQUAL, ARM_GREATER,   ARM_LOWER_OR_SAME};
    int left = arm_first_operand(emitter, value);
    int right = arm_second_operand(emitter, value);
    arm_encode(&emitter->encoder, 0x1E202000 | double_bit(value->operands[0]->type), 0, left,
               right); // fcmp
    return conditions[value->condition];
}
