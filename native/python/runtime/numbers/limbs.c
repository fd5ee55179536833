#include "limbs.h"

Limb py_add_limbs(Limb* sum, const Limb* left, int64_t count, const Limb* right,
                  int64_t right_count) {
    Limb carry = 0;
    int64_t index = 0;
    for (; index < right_count; index++) {
        Limb limb = left[index];
        Limb total = limb + right[index] + carry;
        carry = total == limb ? carry : total < limb;
        sum[index] = total;
    }
    for (; index < count; index++) {
        Limb total = left[index] + carry;
        carry = total < carry;
        sum[index] = total;
    }
    return carry;
}

Limb py_subtract_limbs(Limb* difference, const Limb* left, int64_t count, const Limb* right,
                       int64_t right_count) {
    Limb borrow = 0;
    int64_t index = 0;
    for (; index < right_count; index++) {
        Limb limb = left[index];
        Limb rest = limb - right[index] - borrow;
        borrow = rest == limb ? borrow : rest > limb;
        difference[index] = rest;
    }
    for (; index < count; index++) {
        Limb limb = left[index];
        difference[index] = limb - borrow;
        borrow = limb < borrow;
    }
    return borrow;
}

// Most factors are this small, and they need half the multiplications.
static Limb scale_by_half_limb(Limb* product, const Limb* limbs, int64_t count, Limb factor,
                               Limb carry) {
    for (int64_t index = 0; index < count; index++) {
        Limb limb = limbs[index];
        Limb low = (limb & UINT32_MAX) * factor;
        Limb high = (limb >> HALF_LIMB_BITS) * factor;
        product[index] = low + carry + (high << HALF_LIMB_BITS);
        carry = (high + ((low + carry) >> HALF_LIMB_BITS)) >> HALF_LIMB_BITS;
    }
    return carry;
}

Limb py_scale_limbs(Limb* product, const Limb* limbs, int64_t count, Limb factor, Limb addend) {
    if ((factor | addend) <= UINT32_MAX) {
        return scale_by_half_limb(product, limbs, count, factor, addend);
    }
    Limb carry = addend;
    for (int64_t index = 0; index < count; index++) {
        Limb high;
        Limb low = py_multiply_limb(limbs[index], factor, &high) + carry;
        carry = high + (low < carry);
        product[index] = low;
    }
    return carry;
}

Limb py_add_scaled_limbs(Limb* sum, const Limb* limbs, int64_t count, Limb factor) {
    Limb carry = 0;
    for (int64_t index = 0; index < count; index++) {
        Limb high;
        Limb low = py_multiply_limb(limbs[index], factor, &high) + carry;
        Limb total = sum[index] + low;
        carry = high + (low < carry) + (total < low);
        sum[index] = total;
    }
    return carry;
}

static Limb subtract_scaled_limbs(Limb* difference, const Limb* limbs, int64_t count, Limb factor) {
    Limb borrow = 0;
    for (int64_t index = 0; index < count; index++) {
        Limb high;
        Limb low = py_multiply_limb(limbs[index], factor, &high) + borrow;
        Limb limb = difference[index];
        borrow = high + (low < borrow) + (limb < low);
        difference[index] = limb - low;
    }
    return borrow;
}

Limb py_shift_limbs_left(Limb* shifted, const Limb* limbs, int64_t count, int shift) {
    Limb carry = 0;
    for (int64_t index = 0; index < count; index++) {
        Limb limb = limbs[index];
        shifted[index] = limb << shift | carry;
        carry = py_bits_shifted_out(limb, shift);
    }
    return carry;
}

void py_shift_limbs_right(Limb* shifted, const Limb* limbs, int64_t count, int shift) {
    for (int64_t index = 0; index + 1 < count; index++) {
        shifted[index] = py_limb_between(limbs[index + 1], limbs[index], shift);
    }
    shifted[count - 1] = limbs[count - 1] >> shift;
}

// One step of long division: brings down half a limb, and gives half a limb of the quotient. With
// the divisor's top bit set, the guess from its upper half is too large by two at most.
static inline Limb next_half_of_quotient(Limb* rest, Limb half, Limb divisor) {
    Limb upper = divisor >> HALF_LIMB_BITS;
    Limb guess = *rest / upper;
    Limb available = (*rest - guess * upper) << HALF_LIMB_BITS | half;
    Limb needed = guess * (uint32_t)divisor;
    if (needed > available) {
        guess -= needed - available > divisor ? 2 : 1;
    }
    *rest = (*rest << HALF_LIMB_BITS | half) - guess * divisor;
    return guess;
}

// A divisor, shifted until its top bit is set, and the part of 2^128 / shifted that is under 2^64.
typedef struct {
    Limb divisor;
    int shift;
    Limb shifted;
    Limb reciprocal;
} PreparedDivisor;

// The same one mostly comes many times in a row: a modulus, or the top of a long divisor.
static PreparedDivisor last_divisor;

static NOT_INLINED void prepare_divisor(Limb divisor) {
    int shift = LIMB_BITS - py_limb_bit_length(divisor);
    Limb shifted = divisor << shift;
    Limb rest = ~shifted;
    Limb upper = next_half_of_quotient(&rest, UINT32_MAX, shifted);
    Limb lower = next_half_of_quotient(&rest, UINT32_MAX, shifted);
    last_divisor = (PreparedDivisor){divisor, shift, shifted, upper << HALF_LIMB_BITS | lower};
}

// After Moeller and Granlund (2011): the product with the reciprocal is off by one at most.
static inline Limb divide_by_last_divisor(Limb* rest, Limb low) {
    Limb shifted = last_divisor.shifted;
    Limb quotient;
    Limb fraction = py_multiply_limb(*rest, last_divisor.reciprocal, &quotient) + low;
    quotient += *rest + (fraction < low) + 1;
    Limb remainder = low - quotient * shifted;
    Limb excess = remainder > fraction;
    quotient -= excess;
    remainder += shifted & (0 - excess);
    if (UNLIKELY(remainder >= shifted)) {
        quotient++;
        remainder -= shifted;
    }
    *rest = remainder;
    return quotient;
}

Limb py_divide_two_limbs(Limb high, Limb low, Limb divisor, Limb* remainder) {
    if (UNLIKELY(divisor != last_divisor.divisor)) {
        prepare_divisor(divisor);
    }
    int shift = last_divisor.shift;
    Limb rest = high << shift | py_bits_shifted_out(low, shift);
    Limb quotient = divide_by_last_divisor(&rest, low << shift);
    *remainder = rest >> shift;
    return quotient;
}

Limb py_divide_by_limb(Limb* quotient, const Limb* limbs, int64_t count, Limb divisor) {
    if (divisor != last_divisor.divisor) {
        prepare_divisor(divisor);
    }
    int shift = last_divisor.shift;
    Limb rest = py_shift_limbs_left(quotient, limbs, count, shift);
    for (int64_t index = count - 1; index >= 0; index--) {
        quotient[index] = divide_by_last_divisor(&rest, quotient[index]);
    }
    return rest >> shift;
}

// From the three leading limbs of the rest and two of the divisor. Rarely, it is one too large.
static Limb guess_quotient_limb(const Limb* rest, const Limb* divisor) {
    Limb guess = UINT64_MAX;
    Limb left_over = rest[1] + divisor[1];
    bool has_overflowed = left_over < divisor[1];
    if (rest[2] < divisor[1]) {
        guess = py_divide_two_limbs(rest[2], rest[1], divisor[1], &left_over);
        has_overflowed = false;
    }
    while (!has_overflowed) {
        Limb high;
        Limb low = py_multiply_limb(guess, divisor[0], &high);
        if (high < left_over || (high == left_over && low <= rest[0])) {
            break;
        }
        guess--;
        left_over += divisor[1];
        has_overflowed = left_over < divisor[1];
    }
    return guess;
}

// Knuth's Algorithm D.
void py_divide_limbs(Limb* quotient, Limb* rest, int64_t count, const Limb* divisor,
                     int64_t divisor_count) {
    for (int64_t place = count - divisor_count; place >= 0; place--) {
        Limb* part = rest + place;
        Limb guess = guess_quotient_limb(part + divisor_count - 2, divisor + divisor_count - 2);
        if (subtract_scaled_limbs(part, divisor, divisor_count, guess) > part[divisor_count]) {
            py_add_limbs(part, part, divisor_count, divisor, divisor_count);
            guess--;
        }
        part[divisor_count] = 0;
        quotient[place] = guess;
    }
}
