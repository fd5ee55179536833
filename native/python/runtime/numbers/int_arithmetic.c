// Sums, products, quotients and powers of ints.

#include "integers.h"

enum { LEAST_KARATSUBA_LIMBS = 24 };

Value py_int_negate(Value integer) {
    if (py_is_small(integer)) {
        return py_int(-py_untag(integer));
    }
    IntView view;
    py_view_int(&view, integer);
    return py_int_of_limbs(view.limbs, view.count, !view.is_negative);
}

Value py_int_absolute(Value integer) {
    return py_is_negative(integer) ? py_int_negate(integer) : integer;
}

static Value add_or_subtract_ints(Value left, Value right, bool is_subtraction) {
    IntView left_view;
    IntView right_view;
    py_view_int(&left_view, left);
    py_view_int(&right_view, right);
    right_view.is_negative ^= is_subtraction;
    bool have_one_sign = left_view.is_negative == right_view.is_negative;
    bool is_left_larger = have_one_sign ? left_view.count >= right_view.count
                                        : py_compare_magnitudes(&left_view, &right_view) >= 0;
    const IntView* larger = is_left_larger ? &left_view : &right_view;
    const IntView* smaller = is_left_larger ? &right_view : &left_view;
    BigInt* sum = py_new_big_int(larger->count + have_one_sign);
    if (have_one_sign) {
        sum->limbs[larger->count] =
            py_add_limbs(sum->limbs, larger->limbs, larger->count, smaller->limbs, smaller->count);
    } else {
        py_subtract_limbs(sum->limbs, larger->limbs, larger->count, smaller->limbs, smaller->count);
    }
    return py_finish_int(sum, larger->is_negative);
}

Value py_int_add(Value left, Value right) {
    return py_is_small(left & right) ? py_int(py_untag(left) + py_untag(right))
                                     : add_or_subtract_ints(left, right, false);
}

Value py_int_subtract(Value left, Value right) {
    return py_is_small(left & right) ? py_int(py_untag(left) - py_untag(right))
                                     : add_or_subtract_ints(left, right, true);
}

static Value int_of_limb_range(const IntView* view, int64_t start, int64_t end) {
    end = end < view->count ? end : view->count;
    return start < end ? py_int_of_limbs(view->limbs + start, end - start, false) : SMALL(0);
}

static void add_at_limb(BigInt* sum, int64_t place, Value addend) {
    IntView view;
    py_view_int(&view, addend);
    Limb* part = sum->limbs + place;
    py_add_limbs(part, part, sum->signed_count - place, view.limbs, view.count);
}

// Karatsuba's method: three products of halves do the work of four.
static void multiply_by_halves(BigInt* product, const IntView* longer, const IntView* shorter) {
    int64_t half = longer->count / 2;
    Value longer_low = int_of_limb_range(longer, 0, half);
    Value longer_high = int_of_limb_range(longer, half, longer->count);
    Value shorter_low = int_of_limb_range(shorter, 0, half);
    Value shorter_high = int_of_limb_range(shorter, half, shorter->count);
    Value low = py_int_multiply(longer_low, shorter_low);
    add_at_limb(product, 0, low);
    if (shorter_high == SMALL(0)) {
        add_at_limb(product, half, py_int_multiply(longer_high, shorter_low));
        return;
    }
    Value high = py_int_multiply(longer_high, shorter_high);
    Value all_four =
        py_int_multiply(py_int_add(longer_low, longer_high), py_int_add(shorter_low, shorter_high));
    add_at_limb(product, half, py_int_subtract(all_four, py_int_add(low, high)));
    add_at_limb(product, 2 * half, high);
}

static Value multiply_long_ints(Value left, Value right) {
    IntView left_view;
    IntView right_view;
    py_view_int(&left_view, left);
    py_view_int(&right_view, right);
    bool is_left_longer = left_view.count >= right_view.count;
    const IntView* longer = is_left_longer ? &left_view : &right_view;
    const IntView* shorter = is_left_longer ? &right_view : &left_view;
    BigInt* product = py_new_big_int(longer->count + shorter->count);
    if (shorter->count >= LEAST_KARATSUBA_LIMBS) {
        multiply_by_halves(product, longer, shorter);
    } else if (shorter->count > 0) {
        product->limbs[longer->count] =
            py_scale_limbs(product->limbs, longer->limbs, longer->count, shorter->limbs[0], 0);
        for (int64_t place = 1; place < shorter->count; place++) {
            product->limbs[place + longer->count] = py_add_scaled_limbs(
                product->limbs + place, longer->limbs, longer->count, shorter->limbs[place]);
        }
    }
    return py_finish_int(product, left_view.is_negative != right_view.is_negative);
}

Value py_int_multiply(Value left, Value right) {
    if (!py_is_small(left & right)) {
        return multiply_long_ints(left, right);
    }
    Limb high;
    Limb low = py_multiply_limb(py_magnitude(py_untag(left)), py_magnitude(py_untag(right)), &high);
    if (high == 0 && low <= LARGEST_SMALL) {
        return SMALL(py_untag(left) * py_untag(right));
    }
    BigInt* product = py_new_big_int(2);
    product->limbs[0] = low;
    product->limbs[1] = high;
    return py_finish_int(product, (left ^ right) < 0);
}

// It rounds toward zero. The dividend has as many limbs as the divisor, or more.
static IntDivision divide_long_ints(const IntView* dividend, const IntView* divisor) {
    BigInt* quotient = py_new_big_int(dividend->count - divisor->count + 1);
    BigInt* remainder = py_new_big_int(divisor->count);
    if (divisor->count == 1) {
        remainder->limbs[0] =
            py_divide_by_limb(quotient->limbs, dividend->limbs, dividend->count, divisor->limbs[0]);
    } else {
        int shift = LIMB_BITS - py_limb_bit_length(divisor->limbs[divisor->count - 1]);
        Limb* rest = py_allocate_plain((size_t)(dividend->count + 1) * sizeof(Limb));
        Limb* shifted_divisor = remainder->limbs;
        rest[dividend->count] = py_shift_limbs_left(rest, dividend->limbs, dividend->count, shift);
        py_shift_limbs_left(shifted_divisor, divisor->limbs, divisor->count, shift);
        py_divide_limbs(quotient->limbs, rest, dividend->count, shifted_divisor, divisor->count);
        py_shift_limbs_right(remainder->limbs, rest, divisor->count, shift);
    }
    return (IntDivision){py_finish_int(quotient, dividend->is_negative != divisor->is_negative),
                         py_finish_int(remainder, dividend->is_negative)};
}

static IntDivision divide_toward_zero(Value dividend, Value divisor) {
    IntView dividend_view;
    IntView divisor_view;
    py_view_int(&dividend_view, dividend);
    py_view_int(&divisor_view, divisor);
    if (dividend_view.count < divisor_view.count) {
        return (IntDivision){SMALL(0), dividend};
    }
    return divide_long_ints(&dividend_view, &divisor_view);
}

IntDivision py_int_divide(Value dividend, Value divisor) {
    if (divisor == SMALL(0)) {
        py_fail(&py_zero_division_error, "integer division or modulo by zero");
    }
    if (py_is_small(dividend & divisor)) {
        int64_t quotient = py_untag(dividend) / py_untag(divisor);
        quotient -= (dividend ^ divisor) < 0 && quotient * py_untag(divisor) != py_untag(dividend);
        return (IntDivision){py_int(quotient),
                             SMALL(py_untag(dividend) - quotient * py_untag(divisor))};
    }
    IntDivision division = divide_toward_zero(dividend, divisor);
    if (division.remainder != SMALL(0) && py_is_negative(dividend) != py_is_negative(divisor)) {
        division.quotient = py_int_subtract(division.quotient, SMALL(1));
        division.remainder = py_int_add(division.remainder, divisor);
    }
    return division;
}

Value py_int_modulo(Value dividend, Value divisor) {
    if (divisor == SMALL(0)) {
        py_fail(&py_zero_division_error, "integer modulo by zero");
    }
    return py_int_divide(dividend, divisor).remainder;
}

Value py_int_divide_to_nearest(Value dividend, Value divisor) {
    IntDivision division = py_int_divide(dividend, divisor);
    int past_half = py_compare_ints(py_int_add(division.remainder, division.remainder), divisor);
    bool goes_up = past_half > 0 || (past_half == 0 && py_int_is_odd(division.quotient));
    return goes_up ? py_int_add(division.quotient, SMALL(1)) : division.quotient;
}

static bool has_bit_at(const IntView* view, int64_t position) {
    return view->limbs[(Limb)position / LIMB_BITS] >> (Limb)position % LIMB_BITS & 1;
}

Value py_int_power(Value base, Value exponent) {
    if (base == SMALL(2)) {
        return py_int_shift_left(SMALL(1), py_clamped(exponent));
    }
    if (exponent == SMALL(0)) {
        return SMALL(1);
    }
    IntView bits;
    py_view_int(&bits, exponent);
    Value power = base;
    for (int64_t position = py_int_bit_length(exponent) - 2; position >= 0; position--) {
        power = py_int_multiply(power, power);
        if (has_bit_at(&bits, position)) {
            power = py_int_multiply(power, base);
        }
    }
    return power;
}

// By Euclid's algorithm. Each remainder is the base times its factor, modulo the modulus.
static Value modular_inverse(Value base, Value modulus) {
    Value remainder = modulus;
    Value next_remainder = py_int_modulo(base, modulus);
    Value factor = SMALL(0);
    Value next_factor = SMALL(1);
    while (next_remainder != SMALL(0)) {
        IntDivision step = py_int_divide(remainder, next_remainder);
        Value new_factor = py_int_subtract(factor, py_int_multiply(step.quotient, next_factor));
        remainder = next_remainder;
        next_remainder = step.remainder;
        factor = next_factor;
        next_factor = new_factor;
    }
    if (remainder != SMALL(1)) {
        py_fail(&py_value_error, "base is not invertible for the given modulus");
    }
    return factor;
}

// Both factors are from 0 to under the modulus.
static inline Value modular_product(Value left, Value right, Value modulus) {
    if (!py_is_small(modulus)) {
        return py_int_modulo(py_int_multiply(left, right), modulus);
    }
    if (modulus <= SMALL(INT32_MAX)) {
        return SMALL(py_untag(left) * py_untag(right) % py_untag(modulus));
    }
    Limb high;
    Limb low = py_multiply_limb((Limb)py_untag(left), (Limb)py_untag(right), &high);
    Limb remainder;
    py_divide_two_limbs(high, low, (Limb)py_untag(modulus), &remainder);
    return SMALL(remainder);
}

Value py_int_power_modulo(Value base, Value exponent, Value modulus) {
    if (modulus == SMALL(0)) {
        py_fail(&py_value_error, "pow() 3rd argument cannot be 0");
    }
    Value size = py_int_absolute(modulus);
    base = py_int_modulo(py_is_negative(exponent) ? modular_inverse(base, size) : base, size);
    IntView bits;
    py_view_int(&bits, exponent);
    Value power = SMALL(size != SMALL(1));
    for (int64_t position = py_int_bit_length(exponent) - 1; position >= 0; position--) {
        power = modular_product(power, power, size);
        if (has_bit_at(&bits, position)) {
            power = modular_product(power, base, size);
        }
    }
    return py_is_negative(modulus) ? py_int_modulo(power, modulus) : power;
}
