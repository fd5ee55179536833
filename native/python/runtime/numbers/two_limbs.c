// Hashes and random generators multiply 64-bit numbers, then mask or divide them. These paths do
// that with no loop, and allocate only a result that is not small.

#include "integers.h"

static inline bool read_two_limbs(Value value, Limb* high, Limb* low) {
    if (py_is_small(value)) {
        *high = 0;
        *low = (Limb)value >> 1;
        return value > 0;
    }
    if (!py_is_a(value, &py_int_type)) {
        return false;
    }
    const BigInt* big = AS(BigInt, value);
    *high = big->limbs[1];
    *low = big->limbs[0];
    return (Limb)big->signed_count <= 2;
}

static inline Value int_of_two_limbs(Limb high, Limb low) {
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

static Value two_limb_remainder(Limb high, Limb low, Limb divisor_high, Limb divisor_low) {
    if (divisor_high != 0) {
        bool is_power_of_two = divisor_low == 0 && (divisor_high & (divisor_high - 1)) == 0;
        return is_power_of_two ? int_of_two_limbs(high & (divisor_high - 1), low) : ABSENT;
    }
    if (divisor_low == 0) {
        return ABSENT;
    }
    Limb remainder;
    if ((divisor_low & (divisor_low - 1)) == 0) {
        remainder = low & (divisor_low - 1);
    } else if (high == 0) {
        remainder = low % divisor_low;
    } else {
        Limb reduced = high < divisor_low ? high : high % divisor_low;
        py_divide_two_limbs(reduced, low, divisor_low, &remainder);
    }
    return int_of_two_limbs(0, remainder);
}

Value py_two_limb_binary(Operator op, Value left, Value right) {
    Limb high = 0;
    Limb low = 0;
    Limb right_high = 0;
    Limb right_low = 0;
    if (!read_two_limbs(left, &high, &low) || !read_two_limbs(right, &right_high, &right_low)) {
        return ABSENT;
    }
    bool is_done = true;
    switch (op) {
    case ADD:
        is_done = right_high < UINT64_MAX - high;
        low += right_low;
        high += right_high + (low < right_low);
        break;
    case SUBTRACT:
        is_done = high > right_high || (high == right_high && low >= right_low);
        high -= right_high + (low < right_low);
        low -= right_low;
        break;
    case MULTIPLY:
        is_done = (high | right_high) == 0;
        low = py_multiply_limb(low, right_low, &high);
        break;
    case MODULO:
        return two_limb_remainder(high, low, right_high, right_low);
    case SHIFT_LEFT:
        is_done = (high | right_high) == 0 && right_low < LIMB_BITS;
        high = low >> 1 >> (LIMB_BITS - 1 - right_low % LIMB_BITS);
        low <<= right_low % LIMB_BITS;
        break;
    case SHIFT_RIGHT:
        is_done = right_high == 0 && right_low < LIMB_BITS;
        low = py_limb_between(high, low, (int)(right_low % LIMB_BITS));
        high >>= right_low % LIMB_BITS;
        break;
    case BIT_AND:
        high &= right_high;
        low &= right_low;
        break;
    case BIT_OR:
        high |= right_high;
        low |= right_low;
        break;
    case BIT_XOR:
        high ^= right_high;
        low ^= right_low;
        break;
    default:
        return ABSENT;
    }
    return is_done ? int_of_two_limbs(high, low) : ABSENT;
}
