// Arithmetic on magnitudes: arrays of 64-bit limbs, the least significant first.

#pragma once

#include "numbers.h"

typedef uint64_t Limb;

enum { LIMB_BITS = 64, HALF_LIMB_BITS = 32 };

enum { FLOAT_FRACTION_BITS = 52, FLOAT_EXPONENT_BIAS = 1023, LEAST_FLOAT_EXPONENT = -1074 };

// Gives the low limb of the product. Standard C has no wider type, so it multiplies halves.
static inline Limb py_multiply_limb(Limb left, Limb right, Limb* high) {
    Limb left_low = (uint32_t)left;
    Limb left_high = left >> HALF_LIMB_BITS;
    Limb right_low = (uint32_t)right;
    Limb right_high = right >> HALF_LIMB_BITS;
    Limb middle = left_high * right_low + (left_low * right_low >> HALF_LIMB_BITS);
    Limb other_middle = left_low * right_high + (uint32_t)middle;
    *high = left_high * right_high + (middle >> HALF_LIMB_BITS) + (other_middle >> HALF_LIMB_BITS);
    return left * right;
}

// Conversion to a float finds the highest bit, and is exact for half a limb.
static inline int py_limb_bit_length(Limb limb) {
    int skipped = limb > UINT32_MAX ? HALF_LIMB_BITS : 0;
    FloatBits odd = {.number = (double)(int64_t)((limb >> skipped) * 2 + 1)};
    return skipped + (int)(odd.bits >> FLOAT_FRACTION_BITS) - FLOAT_EXPONENT_BIAS;
}

// The limb that starts `shift` bits into `low`, for a shift under 64.
static inline Limb py_limb_between(Limb high, Limb low, int shift) {
    return low >> shift | high << 1 << (LIMB_BITS - 1 - shift);
}

// What `limb << shift` loses. C has no shift by 64.
static inline Limb py_bits_shifted_out(Limb limb, int shift) {
    return limb >> 1 >> (LIMB_BITS - 1 - shift);
}

static inline Limb py_combine_limbs(Operator op, Limb left, Limb right) {
    if (op == BIT_AND) {
        return left & right;
    }
    return op == BIT_OR ? left | right : left ^ right;
}

static inline Limb py_magnitude(int64_t integer) {
    return integer < 0 ? 0 - (Limb)integer : (Limb)integer;
}

// Each of these may write over its first operand, and gives what is carried out or borrowed.
// `right_count` is no more than `count`, and `shift` is under 64.
Limb py_add_limbs(Limb* sum, const Limb* left, int64_t count, const Limb* right,
                  int64_t right_count);
Limb py_subtract_limbs(Limb* difference, const Limb* left, int64_t count, const Limb* right,
                       int64_t right_count);
Limb py_scale_limbs(Limb* product, const Limb* limbs, int64_t count, Limb factor, Limb addend);
Limb py_shift_limbs_left(Limb* shifted, const Limb* limbs, int64_t count, int shift);
void py_shift_limbs_right(Limb* shifted, const Limb* limbs, int64_t count, int shift);

// Adds `limbs * factor` to `sum`, and gives the carry.
Limb py_add_scaled_limbs(Limb* sum, const Limb* limbs, int64_t count, Limb factor);

// Of two limbs by one that is greater than `high`.
Limb py_divide_two_limbs(Limb high, Limb low, Limb divisor, Limb* remainder);

// Gives the remainder. `quotient` may be `limbs`.
Limb py_divide_by_limb(Limb* quotient, const Limb* limbs, int64_t count, Limb divisor);

// Leaves the remainder in `rest`, which has `count + 1` limbs. The divisor has two limbs or more,
// and its top bit is set.
void py_divide_limbs(Limb* quotient, Limb* rest, int64_t count, const Limb* divisor,
                     int64_t divisor_count);
