#pragma once

typedef union {
    double real;
    unsigned long long bits;
} DoubleBits;

enum { FRACTION_BITS = 52, EXPONENT_BIAS = 1023 };

static inline unsigned long long bits_of(double real) {
    return (DoubleBits){.real = real}.bits;
}

static inline double double_of(unsigned long long bits) {
    return (DoubleBits){.bits = bits}.real;
}
