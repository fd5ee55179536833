// Hashes and random generators multiply 64-bit numbers, then mask or divide them. These paths do
// that with no loop, and allocate only a result that is not small.

#include "integers.h"

static inline bool has_two_limbs(Value value) {
    if (py_is_small(value)) {
        return value > 0;
    }
    return py_is_a(value, &py_int_type) && (Limb)AS(BigInt, value)->signed_count <= 2;
}

static inline Limb low_limb_of(Value integer) {
    return py_is_small(integer) ? (Limb)integer >> 1 : AS(BigInt, integer)->limbs[0];
}

static inline Limb high_limb_of(Value integer) {
    return py_is_small(integer) ? 0 : AS(BigInt, integer)->limbs[1];
}

static NOT_INLINED Value int_of_two_limbs(Limb high, Limb low) {
    if (high == 0 && low <= LARGEST_SMALL) {
        return SMALL(low);
    }
    BigInt* big = py_allocate_plain(sizeof(BigInt) + 2 * sizeof(Limb));
    big->type = &py_int_type;
    big->signed_count = 1 + (high != 0);
    big->limbs[0] = low;
    big->limbs[1] = high;
    return VALUE_OF(big);
}

static NOT_INLINED Value two_limb_remainder(Limb high, Limb low, Limb divisor) {
    Limb remainder;
    if ((divisor & (divisor - 1)) == 0) {
        remainder = low & (divisor - 1);
    } else if (high == 0) {
        remainder = low % divisor;
    } else {
        py_divide_two_limbs(high < divisor ? high : high % divisor, low, divisor, &remainder);
    }
    return int_of_two_limbs(0, remainder);
}

// The right operand has one limb.
static inline Value binary_with_one_limb(Operator op, Value left, Value right) {
    Limb high = high_limb_of(left);
    Limb low = low_limb_of(left);
    Limb operand = low_limb_of(right);
    switch (op) {
    case ADD:
        if (high != UINT64_MAX) {
            return int_of_two_limbs(high + (low + operand < low), low + operand);
        }
        break;
    case SUBTRACT:
        if (high != 0 || low >= operand) {
            return int_of_two_limbs(high - (low < operand), low - operand);
        }
        break;
    case MULTIPLY:
        if (high == 0) {
            low = py_multiply_limb(low, operand, &high);
            return int_of_two_limbs(high, low);
        }
        break;
    case MODULO:
        if (operand != 0) {
            return two_limb_remainder(high, low, operand);
        }
        break;
    case SHIFT_LEFT:
        if (high == 0 && operand < LIMB_BITS) {
            return int_of_two_limbs(py_bits_shifted_out(low, (int)operand), low << operand);
        }
        break;
    case SHIFT_RIGHT:
        if (operand < LIMB_BITS) {
            return int_of_two_limbs(high >> operand, py_limb_between(high, low, (int)operand));
        }
        break;
    case BIT_AND:
        return int_of_two_limbs(0, low & operand);
    case BIT_OR:
        return int_of_two_limbs(high, low | operand);
    case BIT_XOR:
        return int_of_two_limbs(high, low ^ operand);
    default:
        break;
    }
    return py_any_number_binary(op, left, right);
}

// The right operand has two.
static NOT_INLINED Value binary_with_two_limbs(Operator op, Value left, Value right) {
    Limb high = high_limb_of(left);
    Limb low = low_limb_of(left);
    Limb right_high = high_limb_of(right);
    Limb right_low = low_limb_of(right);
    if (op == MODULO && right_low == 0 && (right_high & (right_high - 1)) == 0) {
        return int_of_two_limbs(high & (right_high - 1), low);
    }
    if (op == ADD && right_high < UINT64_MAX - high) {
        return int_of_two_limbs(high + right_high + (low + right_low < low), low + right_low);
    }
    if (op >= BIT_AND) {
        return int_of_two_limbs(py_combine_limbs(op, high, right_high),
                                py_combine_limbs(op, low, right_low));
    }
    return py_any_number_binary(op, left, right);
}

Value py_two_limb_binary(Operator op, Value left, Value right) {
    if (!has_two_limbs(left) || !has_two_limbs(right)) {
        return py_any_number_binary(op, left, right);
    }
    return high_limb_of(right) == 0 ? binary_with_one_limb(op, left, right)
                                    : binary_with_two_limbs(op, left, right);
}
