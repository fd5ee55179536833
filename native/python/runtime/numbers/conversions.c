// Between ints and floats. Each result is the exact one, rounded once.

#include "floats.h"

#include <math.h>

// The float nearest to `bits * 2^twos`. `bits` is under 2^63. If any were cut off after them, there
// are 55 or more and the last is set, so that the value cannot pass for a tie.
static double round_bits_to_float(Limb bits, int64_t twos, bool is_negative) {
    enum { MOST_EXPONENT_STEPS = 2045 };

    int64_t dropped = py_limb_bit_length(bits) - (FLOAT_FRACTION_BITS + 1);
    if (twos + dropped < LEAST_FLOAT_EXPONENT) {
        dropped = LEAST_FLOAT_EXPONENT - twos;
    }
    int64_t steps = twos + dropped - LEAST_FLOAT_EXPONENT;
    if (bits == 0 || dropped >= LIMB_BITS) {
        return is_negative ? -0.0 : 0.0;
    }
    if (steps > MOST_EXPONENT_STEPS) {
        return is_negative ? -HUGE_VAL : HUGE_VAL;
    }
    if (dropped > 0) {
        Limb under_half = ((Limb)1 << (dropped - 1)) - 1;
        bits = (bits + under_half + (bits >> dropped & 1)) >> dropped;
    } else {
        bits <<= -dropped;
    }
    // The mantissa's leading bit, and any carry out of it, add to the exponent.
    double magnitude = (FloatBits){.bits = ((Limb)steps << FLOAT_FRACTION_BITS) + bits}.number;
    return is_negative ? -magnitude : magnitude;
}

double py_scaled_int_to_float(Value integer, int64_t twos) {
    IntView view;
    py_view_int(&view, integer);
    int64_t cut = py_int_bit_length(integer) - (LIMB_BITS - 1);
    if (cut <= 0) {
        return round_bits_to_float(view.limbs[0], twos, view.is_negative);
    }
    int64_t index = cut / LIMB_BITS;
    Limb bits = py_limb_between(py_limb_at(&view, index + 1), view.limbs[index], cut % LIMB_BITS);
    return round_bits_to_float(bits | py_has_bits_below(&view, cut), twos + cut, view.is_negative);
}

double py_int_to_float(Value integer) {
    double number = py_scaled_int_to_float(integer, 0);
    if (isinf(number)) {
        py_fail(&py_overflow_error, "int too large to convert to float");
    }
    return number;
}

double py_ratio_to_float(Value numerator, Value denominator) {
    enum { QUOTIENT_BITS = 60 };

    if (py_is_exact_as_float(numerator) && py_is_exact_as_float(denominator)) {
        return (double)py_untag(numerator) / (double)py_untag(denominator);
    }
    int64_t twos = py_int_bit_length(numerator) - py_int_bit_length(denominator) - QUOTIENT_BITS;
    Value dividend = py_int_absolute(numerator);
    Value divisor = py_int_absolute(denominator);
    IntDivision division = twos < 0 ? py_int_divide(py_int_shift_left(dividend, -twos), divisor)
                                    : py_int_divide(dividend, py_int_shift_left(divisor, twos));
    Limb bits = (Limb)py_untag(division.quotient) | (division.remainder != SMALL(0));
    return round_bits_to_float(bits, twos,
                               py_is_negative(numerator) != py_is_negative(denominator));
}

double py_divide_ints_slowly(Value left, Value right) {
    if (py_without_bool(right) == SMALL(0)) {
        py_fail(&py_zero_division_error, "division by zero");
    }
    double quotient = py_ratio_to_float(py_without_bool(left), py_without_bool(right));
    if (isinf(quotient)) {
        py_fail(&py_overflow_error, "integer division result too large for a float");
    }
    return quotient;
}

static Value int_power_of_ten(int64_t tens) {
    enum { MOST_SMALL_TENS = 18 };

    if (tens > MOST_SMALL_TENS) {
        return py_int_power(SMALL(10), SMALL(tens));
    }
    int64_t power = 1;
    for (; tens > 0; tens--) {
        power *= 10;
    }
    return SMALL(power);
}

double py_decimal_to_float(Value digits, int64_t tens) {
    enum { PAST_ALL_FLOATS = 330 };

    // A decimal digit takes more than three bits.
    if (digits == SMALL(0) ||
        (tens < -PAST_ALL_FLOATS && tens + py_int_bit_length(digits) / 3 < -PAST_ALL_FLOATS)) {
        return 0;
    }
    if (tens < 0) {
        return py_ratio_to_float(digits, int_power_of_ten(-tens));
    }
    if (tens > PAST_ALL_FLOATS) {
        return HUGE_VAL;
    }
    return py_scaled_int_to_float(py_int_multiply(digits, int_power_of_ten(tens)), 0);
}

static Value shift_right_to_nearest(Value magnitude, int64_t shift) {
    Value halves = py_int_shift_right(magnitude, shift - 1);
    Value whole = py_int_shift_right(halves, 1);
    if (!py_int_is_odd(halves)) {
        return whole;
    }
    IntView view;
    py_view_int(&view, magnitude);
    bool goes_up = py_int_is_odd(whole) || py_has_bits_below(&view, shift - 1);
    return py_int_add(whole, SMALL(goes_up));
}

Value py_round_scaled_float(double number, int tens) {
    FloatParts parts = py_float_parts(number);
    Value scaled =
        py_int_shift_left(SMALL(parts.mantissa), parts.exponent > 0 ? parts.exponent : 0);
    int64_t halvings = parts.exponent < 0 ? -parts.exponent : 0;
    if (tens < 0) {
        return py_int_divide_to_nearest(scaled,
                                        py_int_shift_left(int_power_of_ten(-tens), halvings));
    }
    scaled = py_int_multiply(scaled, int_power_of_ten(tens));
    return halvings > 0 ? shift_right_to_nearest(scaled, halvings) : scaled;
}

Value py_truncate_large_float(double number) {
    if (isnan(number)) {
        py_fail(&py_value_error, "cannot convert float NaN to integer");
    }
    if (isinf(number)) {
        py_fail(&py_overflow_error, "cannot convert float infinity to integer");
    }
    FloatParts parts = py_float_parts(number);
    int64_t mantissa = (int64_t)parts.mantissa;
    return py_int_shift_left(SMALL(number < 0 ? -mantissa : mantissa), parts.exponent);
}
