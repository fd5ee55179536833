// The fewest decimal digits that read back as a given float, by Giulietti's Schubfach method.
//
// The numbers that round to the float form an interval. Scaled by the right power of ten, it holds
// at least one integer and at most one multiple of ten: that multiple if there is one, and else the
// integer nearest to the float. 128 bits of the power are enough to decide.

#include "floats.h"

enum { LEAST_SCALING_TENS = -292, MOST_SCALING_TENS = 324 };

typedef struct {
    Limb high;
    Limb low;
} LeadingBits;

// Each is computed when it is first needed, which keeps 10 KB out of the program's file.
static LeadingBits leading_bits_of_tens[MOST_SCALING_TENS - LEAST_SCALING_TENS + 1];

// The first 128 bits of 10^tens, rounded up. They are also those of 5^tens.
static LeadingBits compute_leading_bits(int tens) {
    enum { ROOM = 16, MOST_EXACT_FIVES = 55 };

    Limb limbs[ROOM] = {0};
    limbs[tens < 0 ? ROOM - 1 : 2] = 1;
    for (int step = 0; step < tens; step++) {
        py_scale_limbs(limbs, limbs, ROOM, 5, 0);
    }
    for (int step = 0; step > tens; step--) {
        py_divide_by_limb(limbs, limbs, ROOM, 5);
    }
    int last = ROOM - 1;
    while (limbs[last] == 0) {
        last--;
    }
    py_shift_limbs_left(limbs, limbs, ROOM, LIMB_BITS - py_limb_bit_length(limbs[last]));
    return (LeadingBits){limbs[last], limbs[last - 1] + (tens < 0 || tens > MOST_EXACT_FIVES)};
}

// The top limb of the product, made odd if it is not exact.
static Limb scale_to_odd(const LeadingBits* power, Limb factor) {
    Limb carried;
    Limb top;
    py_multiply_limb(power->low, factor, &carried);
    Limb middle = py_multiply_limb(power->high, factor, &top) + carried;
    return (top + (middle < carried)) | (middle > 1);
}

// All three are in quarters.
static Limb choose_digits(Limb lower, Limb exact, Limb upper) {
    Limb below = exact / 4;
    Limb round_below = below / 10 * 10;
    bool has_round_below = lower <= 4 * round_below;
    if (below >= 10 && has_round_below != (4 * (round_below + 10) <= upper)) {
        return has_round_below ? round_below : round_below + 10;
    }
    bool has_below = lower <= 4 * below;
    if (has_below != (4 * (below + 1) <= upper)) {
        return below + !has_below;
    }
    Limb halfway = 4 * below + 2;
    return below + (exact > halfway || (exact == halfway && below % 2 == 1));
}

ShortestDecimal py_shortest_decimal(double magnitude) {
    // Logarithms, with this many bits after the point.
    enum { POINT = 22, LOG10_OF_2 = 1262611, LOG10_OF_4_THIRDS = 524031, LOG2_OF_10 = 13933176 };

    FloatParts parts = py_float_parts(magnitude);
    // Below a power of two, floats are twice as close together.
    bool is_lopsided =
        parts.mantissa == (Limb)1 << FLOAT_FRACTION_BITS && parts.exponent > LEAST_FLOAT_EXPONENT;
    int exponent = (parts.exponent * LOG10_OF_2 - is_lopsided * LOG10_OF_4_THIRDS) >> POINT;
    int shift = parts.exponent + (int)((int64_t)-exponent * LOG2_OF_10 >> POINT) + 1;
    LeadingBits* power = &leading_bits_of_tens[-exponent - LEAST_SCALING_TENS];
    if (power->high == 0) {
        *power = compute_leading_bits(-exponent);
    }
    // The interval's ends are ties, which go to the float only if it is even.
    Limb quarters = 4 * parts.mantissa;
    Limb lower = scale_to_odd(power, (quarters - 2 + is_lopsided) << shift) + parts.mantissa % 2;
    Limb upper = scale_to_odd(power, (quarters + 2) << shift) - parts.mantissa % 2;
    Limb digits = choose_digits(lower, scale_to_odd(power, quarters << shift), upper);
    for (; digits % 10000 == 0; digits /= 10000) {
        exponent += 4;
    }
    for (; digits % 10 == 0; digits /= 10) {
        exponent++;
    }
    return (ShortestDecimal){digits, exponent};
}
