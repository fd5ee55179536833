// A number as the sum of two doubles. It gives the common functions the extra bits that they need
// to round well, at a fraction of the cost of long double.
//
// Those functions take only ordinary arguments this way, and leave the rest to the long double
// ones. Their tables come from those too, each entry when it is first needed.

#pragma once

#include "double_bits.h"
#include "series.h"

typedef struct {
    double high;
    double low;
} Pair;

// For a normal result.
static inline double power_of_two(int exponent) {
    return double_of((unsigned long long)(exponent + EXPONENT_BIAS) << FRACTION_BITS);
}

// For a magnitude below 2^51. The sum has no room for a fraction.
static inline double nearest_whole(double x) {
    return x + 0x1.8p52 - 0x1.8p52;
}

// Its first 26 bits. The product of two such is exact.
static inline double upper_half(double x) {
    return double_of(bits_of(x) >> 27 << 27);
}

// `high` is short.
static inline Pair pair_of(long double exact) {
    double high = upper_half((double)exact);
    return (Pair){high, (double)(exact - high)};
}

// Knuth's: `low` is just what rounding has lost.
static inline Pair exact_sum(double left, double right) {
    double sum = left + right;
    double right_part = sum - left;
    return (Pair){sum, (left - (sum - right_part)) + (right - right_part)};
}

static inline Pair pair_sum(Pair left, Pair right) {
    Pair sum = exact_sum(left.high, right.high);
    return (Pair){sum.high, sum.low + (left.low + right.low)};
}

static inline Pair negated(Pair pair) {
    return (Pair){-pair.high, -pair.low};
}

static inline double value_of(Pair pair) {
    return pair.high + pair.low;
}

static inline Pair pair_product(Pair left, Pair right) {
    double left_half = upper_half(left.high);
    double right_half = upper_half(right.high);
    double left_rest = left.high - left_half + left.low;
    double right_rest = right.high - right_half + right.low;
    return (Pair){left_half * right_half, left_half * right_rest + left_rest * value_of(right)};
}

static inline Pair pair_quotient(Pair dividend, Pair divisor) {
    double reciprocal = 1 / value_of(divisor);
    double guess = upper_half(value_of(dividend) * reciprocal);
    Pair taken = pair_product((Pair){guess, 0}, divisor);
    return (Pair){guess, (dividend.high - taken.high + dividend.low - taken.low) * reciprocal};
}
