#include "limbs.h"

Limb py_add_limbs(Limb* sum, const Limb* left, int64_t count, const Limb* right,
                  int64_t right_count) {
    Limb carry = 0;
    int64_t index = 0;
    for (; index < right_count; index++) {
        Limb partial = left[index] + carry;
        Limb total = partial + right[index];
        carry = (Limb)(partial < carry) + (total < partial);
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
        Limb taken = right[index] + borrow;
        borrow = (Limb)(taken < borrow) + (limb < taken);
        difference[index] = limb - taken;
    }
    for (; index < count; index++) {
        Limb limb = left[index];
        difference[index] = limb - borrow;
        borrow = limb < borrow;
    }
    return borrow;
}

Limb py_scale_limbs(Limb* product, const Limb* limbs, int64_t count, Limb factor, Limb addend) {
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
        carry = limb >> 1 >> (LIMB_BITS - 1 - shift);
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

Limb py_divide_two_limbs(Limb high, Limb low, Limb divisor, Limb* remainder) {
    int shift = LIMB_BITS - py_limb_bit_length(divisor);
    Limb rest = high << shift | low >> 1 >> (LIMB_BITS - 1 - shift);
    low <<= shift;
    Limb upper = next_half_of_quotient(&rest, low >> HALF_LIMB_BITS, divisor << shift);
    Limb lower = next_half_of_quotient(&rest, (uint32_t)low, divisor << shift);
    *remainder = rest >> shift;
    return upper << HALF_LIMB_BITS | lower;
}

static Limb divide_by_half_limb(Limb* quotient, const Limb* limbs, int64_t count, Limb divisor) {
    Limb rest = 0;
    for (int64_t index = count - 1; index >= 0; index--) {
        Limb upper_part = rest << HALF_LIMB_BITS | limbs[index] >> HALF_LIMB_BITS;
        Limb upper = upper_part / divisor;
        Limb lower_part = (upper_part - upper * divisor) << HALF_LIMB_BITS | (uint32_t)limbs[index];
        Limb lower = lower_part / divisor;
        rest = lower_part - lower * divisor;
        quotient[index] = upper << HALF_LIMB_BITS | lower;
    }
    return rest;
}

Limb py_divide_by_limb(Limb* quotient, const Limb* limbs, int64_t count, Limb divisor) {
    if (divisor <= UINT32_MAX) {
        return divide_by_half_limb(quotient, limbs, count, divisor);
    }
    Limb rest = 0;
    for (int64_t index = count - 1; index >= 0; index--) {
        quotient[index] = py_divide_two_limbs(rest, limbs[index], divisor, &rest);
    }
    return rest;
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
