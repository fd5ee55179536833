#include "big_numbers.h"

void __big_set(Big* big, unsigned long long value) {
    for (big->count = 0; value != 0; value >>= 32) {
        big->limbs[big->count++] = (unsigned)value;
    }
}

void __big_multiply_add(Big* big, unsigned factor, unsigned addend) {
    unsigned long long carry = addend;
    for (int index = 0; index < big->count; index++) {
        carry += (unsigned long long)big->limbs[index] * factor;
        big->limbs[index] = (unsigned)carry;
        carry >>= 32;
    }
    if (carry != 0) {
        big->limbs[big->count++] = (unsigned)carry;
    }
}

void __big_scale(Big* big, unsigned base, int exponent) {
    unsigned limit = -1U / base;
    while (exponent > 0) {
        unsigned factor = 1;
        for (; exponent > 0 && factor <= limit; exponent--) {
            factor *= base;
        }
        __big_multiply_add(big, factor, 0);
    }
}

static void trim(Big* big) {
    while (big->count > 0 && big->limbs[big->count - 1] == 0) {
        big->count--;
    }
}

unsigned __big_divide(Big* big, unsigned divisor) {
    unsigned long long remainder = 0;
    for (int index = big->count - 1; index >= 0; index--) {
        remainder = remainder << 32 | big->limbs[index];
        big->limbs[index] = (unsigned)(remainder / divisor);
        remainder %= divisor;
    }
    trim(big);
    return (unsigned)remainder;
}

int __big_bit_length(const Big* big) {
    return big->count == 0 ? 0 : 32 * big->count - __builtin_clz(big->limbs[big->count - 1]);
}

static int is_less(const Big* left, const Big* right) {
    if (left->count != right->count) {
        return left->count < right->count;
    }
    int index = left->count - 1;
    while (index >= 0 && left->limbs[index] == right->limbs[index]) {
        index--;
    }
    return index >= 0 && left->limbs[index] < right->limbs[index];
}

int __big_try_subtract(Big* big, const Big* other) {
    if (is_less(big, other)) {
        return 0;
    }
    long long borrow = 0;
    for (int index = 0; index < big->count; index++) {
        borrow += (long long)big->limbs[index] - (index < other->count ? other->limbs[index] : 0);
        big->limbs[index] = (unsigned)borrow;
        borrow >>= 32;
    }
    trim(big);
    return 1;
}

BinaryFloat __take_apart(long double real) {
    enum { BIAS = 16383 + 63 };

    union {
        long double real;
        unsigned long long words[2];
    } pun = {real};

#if __LDBL_MANT_DIG__ == 64
    int biased = pun.words[1] & 0x7FFF;
    BinaryFloat binary = {pun.words[0], 0};
#else
    int biased = pun.words[1] >> 48 & 0x7FFF;
    unsigned long long leading_bit = (unsigned long long)(biased != 0) << 63;
    BinaryFloat binary = {leading_bit | pun.words[1] << 16 >> 1 | pun.words[0] >> 49,
                          pun.words[0] << 15};
#endif
    binary.exponent = (biased == 0 ? 1 : biased) - BIAS;
    return binary;
}
