// Unsigned integers of 128 bits, as far as soft_floats.h needs them. To "note a loss" is to set the
// result's lowest bit if any bit that was dropped is set.

#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t low;
    uint64_t high;
} Bits128;

static inline Bits128 bits_left(Bits128 bits, int count) {
    if (count >= 64) {
        return (Bits128){0, bits.low << (count - 64)};
    }
    return count == 0 ? bits
                      : (Bits128){bits.low << count, bits.high << count | bits.low >> (64 - count)};
}

static inline Bits128 bits_right(Bits128 bits, int count) {
    if (count >= 64) {
        return (Bits128){count < 128 ? bits.high >> (count - 64) : 0, 0};
    }
    return count == 0
               ? bits
               : (Bits128){bits.low >> count | bits.high << (64 - count), bits.high >> count};
}

// `count` is at least 1.
static inline Bits128 bits_right_noting_loss(Bits128 bits, int count) {
    Bits128 lost = count < 128 ? bits_left(bits, 128 - count) : bits;
    bits = bits_right(bits, count);
    bits.low |= lost.low || lost.high;
    return bits;
}

static inline int length_of_bits(Bits128 bits) {
    uint64_t word = bits.high ? bits.high : bits.low;
    int length = bits.high ? 64 : 0;
    for (int step = 32; step > 0; step /= 2) {
        if (word >> step) {
            word >>= step;
            length += step;
        }
    }
    return length + (int)word;
}

static inline bool are_fewer_bits(Bits128 left, Bits128 right) {
    return left.high != right.high ? left.high < right.high : left.low < right.low;
}

static inline Bits128 sum_of_bits(Bits128 left, Bits128 right) {
    uint64_t low = left.low + right.low;
    return (Bits128){low, left.high + right.high + (low < left.low)};
}

static inline Bits128 difference_of_bits(Bits128 left, Bits128 right) {
    return (Bits128){left.low - right.low, left.high - right.high - (left.low < right.low)};
}

// As on paper, with digits of 32 bits.
static inline Bits128 product_of_words(uint64_t left, uint64_t right) {
    uint64_t lowest = (left & UINT32_MAX) * (right & UINT32_MAX);
    uint64_t first = (left >> 32) * (right & UINT32_MAX) + (lowest >> 32);
    uint64_t second = (left & UINT32_MAX) * (right >> 32) + (first & UINT32_MAX);
    return (Bits128){left * right, (left >> 32) * (right >> 32) + (first >> 32) + (second >> 32)};
}

// The same again, with digits of 64.
static inline Bits128 upper_product_noting_loss(Bits128 left, Bits128 right) {
    Bits128 lowest = product_of_words(left.low, right.low);
    Bits128 first = sum_of_bits(product_of_words(left.high, right.low), (Bits128){lowest.high, 0});
    Bits128 second = sum_of_bits(product_of_words(left.low, right.high), (Bits128){first.low, 0});
    Bits128 upper = sum_of_bits(product_of_words(left.high, right.high), (Bits128){first.high, 0});
    upper = sum_of_bits(upper, (Bits128){second.high, 0});
    upper.low |= lowest.low || second.low;
    return upper;
}

// The first `count` bits of dividend / divisor, from that worth 1. Both have 127 bits.
static inline Bits128 quotient_noting_loss(Bits128 dividend, Bits128 divisor, int count) {
    uint64_t rest_high = dividend.high;
    uint64_t rest_low = dividend.low;
    uint64_t high = 0;
    uint64_t low = 0;
    for (; count > 0; count--) {
        bool fits = rest_high != divisor.high ? rest_high > divisor.high : rest_low >= divisor.low;
        if (fits) {
            rest_high -= divisor.high + (rest_low < divisor.low);
            rest_low -= divisor.low;
        }
        high = high << 1 | low >> 63;
        low = low << 1 | fits;
        rest_high = rest_high << 1 | rest_low >> 63;
        rest_low <<= 1;
    }
    return (Bits128){low | (rest_high || rest_low), high};
}
