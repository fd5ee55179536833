// A division takes some thirty times as long as an addition. By a constant, it can be done with
// shifts, or by multiplying with a scaled reciprocal. After Granlund and Montgomery, "Division by
// Invariant Integers using Multiplication" (1994).

#include "../ir/arithmetic.h"
#include "passes.h"

// floor(numerator * 2^shift / divisor), for numerator < divisor < 2^63, by long division.
static uint64_t scaled_fraction(uint64_t numerator, int shift, uint64_t divisor) {
    uint64_t quotient = 0;
    for (int step = 0; step < shift; step++) {
        numerator *= 2;
        quotient = quotient * 2 + (numerator >= divisor);
        numerator %= divisor;
    }
    return quotient;
}

static int ceiling_log2(uint64_t value) {
    int log = 0;
    while ((uint64_t)1 << log < value) {
        log++;
    }
    return log;
}

static Value* multiply_high(Builder* builder, bool is_signed, Value* value, uint64_t factor) {
    return emit_with_sign(builder, OP_MULTIPLY_HIGH, is_signed, value,
                          constant(value->type, (int64_t)factor));
}

static Value* unsigned_quotient(Builder* builder, Value* dividend, uint64_t divisor) {
    int bits = 8 * width_of(dividend->type);
    int log = ceiling_log2(divisor);
    if (exact_log2(divisor) >= 0) {
        return emit_shift(builder, OP_SHIFT_RIGHT, false, dividend, log);
    }
    // The true factor has one bit more than a word. Its top bit is added by hand, in halves so
    // that the sum cannot overflow.
    uint64_t factor = scaled_fraction(((uint64_t)1 << log) - divisor, bits, divisor) + 1;
    Value* high = multiply_high(builder, false, dividend, factor);
    Value* difference = emit_binary(builder, OP_SUBTRACT, dividend, high);
    Value* half = emit_shift(builder, OP_SHIFT_RIGHT, false, difference, 1);
    Value* sum = emit_binary(builder, OP_ADD, half, high);
    return emit_shift(builder, OP_SHIFT_RIGHT, false, sum, log - 1);
}

// Shifts round down and C rounds towards zero, so a negative dividend needs a correction.
static Value* signed_quotient(Builder* builder, Value* dividend, uint64_t divisor) {
    int bits = 8 * width_of(dividend->type);
    int log = ceiling_log2(divisor);
    Value* sign = emit_shift(builder, OP_SHIFT_RIGHT, true, dividend, bits - 1);
    if (exact_log2(divisor) >= 0) {
        Value* bias = emit_shift(builder, OP_SHIFT_RIGHT, false, sign, bits - log);
        Value* biased = emit_binary(builder, OP_ADD, dividend, bias);
        return emit_shift(builder, OP_SHIFT_RIGHT, true, biased, log);
    }
    // The factor's top bit is set, so it is read as negative; adding the dividend makes up for
    // that.
    uint64_t factor = scaled_fraction(1, bits + log - 1, divisor) + 1;
    Value* high = multiply_high(builder, true, dividend, factor);
    Value* sum = emit_binary(builder, OP_ADD, high, dividend);
    Value* rounded_down = emit_shift(builder, OP_SHIFT_RIGHT, true, sum, log - 1);
    return emit_binary(builder, OP_SUBTRACT, rounded_down, sign);
}

static void replace_division(Function* function, Value* value) {
    Value* dividend = value->operands[0];
    int64_t divisor = value->operands[1]->integer;
    Builder builder = builder_before(function, value);
    if (value->op == OP_REMAINDER && !value->is_signed && exact_log2((uint64_t)divisor) >= 0) {
        replace_value(value, emit_with_constant(&builder, OP_AND, dividend, divisor - 1));
        return;
    }
    Value* result = value->is_signed ? signed_quotient(&builder, dividend, (uint64_t)divisor)
                                     : unsigned_quotient(&builder, dividend, (uint64_t)divisor);
    if (value->op == OP_REMAINDER) {
        Value* product = emit_with_constant(&builder, OP_MULTIPLY, result, divisor);
        result = emit_binary(&builder, OP_SUBTRACT, dividend, product);
    }
    replace_value(value, result);
}

// Whether a number is even, say, does not depend on its sign.
static void simplify_divisibility_test(Function* function, Value* test) {
    const Value* rest = test->operands[0];
    if (test->condition <= NOT_EQUAL && is_constant(test->operands[1], 0) &&
        rest->op == OP_REMAINDER && rest->operands[1]->op == OP_CONSTANT &&
        exact_log2((uint64_t)rest->operands[1]->integer) > 0) {
        Builder builder = builder_before(function, test);
        uint64_t mask = (uint64_t)rest->operands[1]->integer - 1;
        test->operands[0] = emit_with_constant(&builder, OP_AND, rest->operands[0], (int64_t)mask);
    }
}

void replace_divisions(Function* function) {
    FOR_EACH_BLOCK(block, function) {
        FOR_EACH_VALUE(value, block) {
            bool divides =
                (value->op == OP_DIVIDE || value->op == OP_REMAINDER) && !is_float(value->type);
            if (divides && value->operands[1]->op == OP_CONSTANT &&
                value->operands[1]->integer > 1) {
                replace_division(function, value);
            } else if (value->op == OP_BRANCH || value->op == OP_COMPARE) {
                simplify_divisibility_test(function, value);
            }
        }
    }
    update_all_operands(function);
}
