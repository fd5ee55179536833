// Just enough of large integers to convert between decimal and binary floats exactly.

#pragma once

// Room for the smallest long double as a whole number: 2^113 * 5^16494.
enum { BIG_CAPACITY = 1210 };

typedef struct {
    int count; // Of limbs; the highest is not 0.
    unsigned limbs[BIG_CAPACITY];
} Big;

void __big_set(Big* big, unsigned long long value);
void __big_multiply_add(Big* big, unsigned factor, unsigned addend);
void __big_scale(Big* big, unsigned base, int exponent);
unsigned __big_divide(Big* big, unsigned divisor); // Returns the remainder.
int __big_bit_length(const Big* big);

// Subtracts, and returns 1, unless that would go below zero.
int __big_try_subtract(Big* big, const Big* other);

// A long double is (`mantissa` + `fraction` / 2^64) * 2^`exponent`. Only arm64's has a fraction.
typedef struct {
    unsigned long long mantissa;
    unsigned long long fraction;
    int exponent;
} BinaryFloat;

BinaryFloat __take_apart(long double real); // It must be finite. The sign is left out.
