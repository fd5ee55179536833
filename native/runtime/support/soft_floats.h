// IEEE 754 arithmetic in integers, rounding to nearest. It serves twice: on arm64 it is a program's
// 128-bit `long double`, and selfcc computes constants with it, so that no host's own floats can
// reach the output.

#pragma once

#include "bits128.h"

// A finite one is mantissa / 2^127 * 2^exponent, and the mantissa's top bit is set. No format has
// more than 113 bits. The rest guard the rounding, and the very last is set if any were lost.
typedef struct {
    enum { REAL_ZERO, REAL_FINITE, REAL_INFINITE, REAL_NAN } kind;

    bool is_negative;
    int exponent;
    Bits128 mantissa;
} Real;

typedef struct {
    int precision;
    int exponent_bits;
    bool stores_leading_bit;
} RealFormat;

#define BINARY32 ((RealFormat){24, 8, false})
#define BINARY64 ((RealFormat){53, 11, false})
#define X87_EXTENDED ((RealFormat){64, 15, true})
#define BINARY128 ((RealFormat){113, 15, false})

static inline Real special_real(int kind, bool is_negative) {
    return (Real){.kind = kind, .is_negative = is_negative};
}

// bits * 2^exponent
static inline Real scaled_real(bool is_negative, Bits128 bits, int exponent) {
    int length = length_of_bits(bits);
    if (length == 0) {
        return special_real(REAL_ZERO, is_negative);
    }
    return (Real){REAL_FINITE, is_negative, exponent + length - 1, bits_left(bits, 128 - length)};
}

static inline Real real_of_integer(uint64_t bits, bool is_signed) {
    bool is_negative = is_signed && bits >> 63;
    return scaled_real(is_negative, (Bits128){is_negative ? -bits : bits, 0}, 0);
}

// Rounds towards zero. Out of range, it is the nearest integer of that width; a NaN is 0.
static inline uint64_t integer_of_real(Real real, int bit_count, bool is_signed) {
    if (real.kind == REAL_ZERO || real.kind == REAL_NAN || (real.is_negative && !is_signed)) {
        return 0;
    }
    uint64_t largest = UINT64_MAX >> (64 - bit_count + is_signed);
    if (real.kind == REAL_INFINITE || real.exponent >= bit_count - is_signed) {
        return real.is_negative ? ~largest : largest;
    }
    uint64_t magnitude = bits_right(real.mantissa, 127 - real.exponent).low;
    return real.is_negative ? -magnitude : magnitude;
}

static inline Real unpack_real(Bits128 bits, RealFormat format) {
    int stored = format.precision - !format.stores_leading_bit;
    int highest = (1 << format.exponent_bits) - 1;
    int sign_and_exponent = (int)bits_right(bits, stored).low;
    int biased = sign_and_exponent & highest;
    bool is_negative = sign_and_exponent >> format.exponent_bits & 1;
    Bits128 fraction = bits_left(bits, 128 - (format.precision - 1));
    if (biased == highest) {
        return special_real(fraction.high || fraction.low ? REAL_NAN : REAL_INFINITE, is_negative);
    }
    Bits128 mantissa = bits_right(fraction, 1);
    if (biased == 0) {
        return scaled_real(is_negative, mantissa, 1 - highest / 2 - 127);
    }
    mantissa.high |= (uint64_t)1 << 63;
    return (Real){REAL_FINITE, is_negative, biased - highest / 2, mantissa};
}

// A tie goes to the even neighbour.
static inline Bits128 rounded_right(Bits128 bits, int count) {
    enum { BEYOND_HALF = 1, HALF = 2, ODD = 4 };

    bits = bits_right_noting_loss(bits, count - 2);
    bool goes_up = (bits.low & HALF) && (bits.low & (BEYOND_HALF | ODD));
    return sum_of_bits(bits_right(bits, 2), (Bits128){goes_up, 0});
}

static inline Bits128 pack_real(Real real, RealFormat format) {
    int stored = format.precision - !format.stores_leading_bit;
    int highest = (1 << format.exponent_bits) - 1;
    int biased = real.kind == REAL_ZERO ? 0 : highest;
    Bits128 mantissa = {0, 0};
    if (real.kind == REAL_FINITE) {
        biased = real.exponent + highest / 2;
        int too_small_by = biased < 1 ? 1 - biased : 0;
        mantissa = rounded_right(real.mantissa, 128 - format.precision + too_small_by);
        // Rounding may carry into a new leading bit. A subnormal number has none.
        uint64_t leading = bits_right(mantissa, format.precision - 1).low;
        biased = leading == 0 ? 0 : biased + too_small_by + (leading > 1);
        mantissa = bits_right(mantissa, leading > 1);
    }
    if (biased >= highest) {
        biased = highest;
        mantissa = bits_left((Bits128){real.kind == REAL_NAN ? 3 : 2, 0}, format.precision - 2);
    }
    uint64_t sign_and_exponent = (uint64_t)(real.is_negative << format.exponent_bits | biased);
    return sum_of_bits(bits_right(bits_left(mantissa, 128 - stored), 128 - stored),
                       bits_left((Bits128){sign_and_exponent, 0}, stored));
}

static inline Real negated_real(Real real) {
    real.is_negative = !real.is_negative;
    return real;
}

static inline bool has_smaller_magnitude(Real left, Real right) {
    if (left.kind != REAL_FINITE || right.kind != REAL_FINITE) {
        return left.kind < right.kind;
    }
    return left.exponent != right.exponent ? left.exponent < right.exponent
                                           : are_fewer_bits(left.mantissa, right.mantissa);
}

typedef enum { REAL_IS_LESS, REAL_IS_EQUAL, REAL_IS_GREATER, REAL_IS_UNORDERED } RealOrder;

static inline RealOrder order_of_reals(Real left, Real right) {
    if (left.kind == REAL_NAN || right.kind == REAL_NAN) {
        return REAL_IS_UNORDERED;
    }
    if (has_smaller_magnitude(left, right)) {
        return right.is_negative ? REAL_IS_GREATER : REAL_IS_LESS;
    }
    bool signs_differ = left.kind != REAL_ZERO && left.is_negative != right.is_negative;
    if (signs_differ || has_smaller_magnitude(right, left)) {
        return left.is_negative ? REAL_IS_LESS : REAL_IS_GREATER;
    }
    return REAL_IS_EQUAL;
}

static inline Real sum_of_reals(Real left, Real right) {
    if (has_smaller_magnitude(left, right)) {
        return sum_of_reals(right, left);
    }
    bool subtracts = left.is_negative != right.is_negative;
    if (left.kind == REAL_ZERO) {
        return special_real(REAL_ZERO, left.is_negative && right.is_negative);
    }
    if (left.kind == REAL_INFINITE && right.kind == REAL_INFINITE && subtracts) {
        return special_real(REAL_NAN, false);
    }
    if (left.kind != REAL_FINITE || right.kind == REAL_ZERO) {
        return left;
    }
    // Both move right once more, to leave room for a carry.
    Bits128 large = bits_right(left.mantissa, 1);
    Bits128 small = bits_right_noting_loss(right.mantissa, 1 + left.exponent - right.exponent);
    Bits128 sum = subtracts ? difference_of_bits(large, small) : sum_of_bits(large, small);
    return scaled_real(left.is_negative && (sum.high || sum.low), sum, left.exponent - 126);
}

static inline Real product_of_reals(Real left, Real right) {
    bool is_negative = left.is_negative != right.is_negative;
    if (left.kind == REAL_NAN || right.kind == REAL_NAN) {
        return left.kind == REAL_NAN ? left : right;
    }
    if (left.kind == REAL_INFINITE || right.kind == REAL_INFINITE) {
        bool has_zero = left.kind == REAL_ZERO || right.kind == REAL_ZERO;
        return has_zero ? special_real(REAL_NAN, false) : special_real(REAL_INFINITE, is_negative);
    }
    return scaled_real(is_negative, upper_product_noting_loss(left.mantissa, right.mantissa),
                       left.exponent + right.exponent - 126);
}

static inline Real quotient_of_reals(Real left, Real right) {
    enum { QUOTIENT_BITS = 118 };

    bool is_negative = left.is_negative != right.is_negative;
    if (left.kind == REAL_NAN || right.kind == REAL_NAN) {
        return left.kind == REAL_NAN ? left : right;
    }
    if (left.kind != right.kind) {
        return special_real(left.kind < right.kind ? REAL_ZERO : REAL_INFINITE, is_negative);
    }
    if (left.kind != REAL_FINITE) {
        return special_real(REAL_NAN, false);
    }
    Bits128 quotient = quotient_noting_loss(bits_right(left.mantissa, 1),
                                            bits_right(right.mantissa, 1), QUOTIENT_BITS);
    return scaled_real(is_negative, quotient, left.exponent - right.exponent - (QUOTIENT_BITS - 1));
}
