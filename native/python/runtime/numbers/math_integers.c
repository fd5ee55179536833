// The functions of `math` on ints.

#include "integers.h"

#include "../containers/containers.h"

#include <math.h>

static inline void take_euclid_step(int64_t pair[2], int64_t quotient) {
    int64_t remainder = pair[0] - quotient * pair[1];
    pair[0] = pair[1];
    pair[1] = remainder;
}

// Lehmer's method: the leading bits decide many of Euclid's steps, which are then taken at once.
// Each new number is a combination of the two old ones. False if no step was certain.
static bool take_leading_euclid_steps(Value* larger, Value* smaller) {
    enum { LEADING_BITS = 62 };

    int64_t cut = py_int_bit_length(*larger) - LEADING_BITS;
    int64_t top[] = {py_untag(py_int_shift_right(*larger, cut)),
                     py_untag(py_int_shift_right(*smaller, cut))};
    int64_t of_larger[] = {1, 0};
    int64_t of_smaller[] = {0, 1};
    while (top[1] > 0) {
        // The bits that were cut off change the remainder by less than its factor.
        int64_t quotient = top[0] / top[1];
        int64_t remainder = top[0] - quotient * top[1];
        int64_t factor = of_smaller[0] - quotient * of_smaller[1];
        if ((Limb)remainder < py_magnitude(factor) ||
            (Limb)(top[1] - remainder) < py_magnitude(factor - of_smaller[1])) {
            break;
        }
        take_euclid_step(top, quotient);
        take_euclid_step(of_larger, quotient);
        take_euclid_step(of_smaller, quotient);
    }
    if (of_smaller[0] == 0) {
        return false;
    }
    Value next[2];
    for (int row = 0; row < 2; row++) {
        next[row] = py_int_add(py_int_multiply(*larger, SMALL(of_larger[row])),
                               py_int_multiply(*smaller, SMALL(of_smaller[row])));
    }
    *larger = next[0];
    *smaller = next[1];
    return true;
}

static Value greatest_common_divisor(Value left, Value right) {
    left = py_int_absolute(left);
    right = py_int_absolute(right);
    while (!py_is_small(left & right)) {
        if (right == SMALL(0)) {
            return left;
        }
        if (py_compare_ints(left, right) <= 0 || !take_leading_euclid_steps(&left, &right)) {
            Value remainder = py_int_modulo(left, right);
            left = right;
            right = remainder;
        }
    }
    int64_t divisor = py_untag(left);
    for (int64_t next = py_untag(right); next != 0;) {
        int64_t remainder = divisor % next;
        divisor = next;
        next = remainder;
    }
    return SMALL(divisor);
}

//: math.gcd(a, b, /) -> int
Value py_math_gcd_of_two(Value a, Value b) {
    Value first = py_require_int(a);
    return greatest_common_divisor(first, py_require_int(b));
}

//: math.gcd(*integers) -> int
Value py_math_gcd(Value integers) {
    const Tuple* all = AS(Tuple, integers);
    Value divisor = SMALL(0);
    for (int64_t index = 0; index < all->count; index++) {
        divisor = py_math_gcd_of_two(divisor, all->items[index]);
    }
    return divisor;
}

//: math.lcm(*integers) -> int
Value py_math_lcm(Value integers) {
    const Tuple* all = AS(Tuple, integers);
    Value multiple = SMALL(1);
    for (int64_t index = 0; index < all->count; index++) {
        Value next = py_int_absolute(py_require_int(all->items[index]));
        if (multiple != SMALL(0)) {
            Value missing = py_int_divide(next, greatest_common_divisor(multiple, next)).quotient;
            multiple = py_int_multiply(multiple, missing);
        }
    }
    return multiple;
}

// The root of the upper half of the bits is right to about half the digits. One step of Newton's
// method doubles them, and never lands too low.
static Value integer_square_root(Value square) {
    if (py_is_small(square)) {
        int64_t root = (int64_t)sqrt((double)py_untag(square));
        return SMALL(root - (root * root > py_untag(square)));
    }
    int64_t shift = py_int_bit_length(square) / 4 - 1;
    Value upper_root = integer_square_root(py_int_shift_right(square, 2 * shift));
    Value quotient = py_int_divide(py_int_shift_right(square, shift + 1), upper_root).quotient;
    Value root = py_int_add(py_int_shift_left(upper_root, shift - 1), quotient);
    while (py_compare_ints(py_int_multiply(root, root), square) > 0) {
        root = py_int_subtract(root, SMALL(1));
    }
    return root;
}

//: math.isqrt(n, /) -> int
Value py_math_isqrt(Value n) {
    Value square = py_require_int(n);
    if (py_is_negative(square)) {
        py_fail(&py_value_error, "isqrt() argument must be nonnegative");
    }
    return integer_square_root(square);
}

// `top * (top - 1) * ...`, by halves, since factors of like size multiply fastest.
static Value falling_product(Value top, int64_t count) {
    if (count <= 1) {
        return count == 1 ? top : SMALL(1);
    }
    int64_t half = count / 2;
    return py_int_multiply(falling_product(top, half),
                           falling_product(py_int_subtract(top, SMALL(half)), count - half));
}

static int64_t count_of_factors(Value count, const char* what) {
    if (py_int_bit_length(count) >= LIMB_BITS) {
        py_fail(&py_overflow_error, "%s not exceed %D", what, INT64_MAX);
    }
    return py_index(count);
}

//: math.factorial(n, /) -> int
Value py_math_factorial(Value n) {
    Value top = py_require_int(n);
    if (py_is_negative(top)) {
        py_fail(&py_value_error, "factorial() not defined for negative values");
    }
    return falling_product(top, count_of_factors(top, "factorial() argument should"));
}

// False if there are too few to choose from.
static bool read_choice(Value* n, Value* k) {
    *n = py_require_int(*n);
    *k = py_require_int(*k);
    if (py_is_negative(*n) || py_is_negative(*k)) {
        py_fail(&py_value_error, "%c must be a non-negative integer",
                py_is_negative(*n) ? 'n' : 'k');
    }
    return py_compare_ints(*k, *n) <= 0;
}

//: math.perm(n, k=, /) -> int
Value py_math_perm(Value n, Value k) {
    if (!py_is_given(k)) {
        return py_math_factorial(n);
    }
    return read_choice(&n, &k) ? falling_product(n, count_of_factors(k, "k must")) : SMALL(0);
}

// Choosing `count` is choosing half of them and then the rest, in any of the ways to halve them.
static Value count_combinations(Value total, int64_t count) {
    enum { MOST_SINGLE_STEPS = 64 };

    if (count > MOST_SINGLE_STEPS) {
        int64_t half = count / 2;
        Value rest = count_combinations(py_int_subtract(total, SMALL(half)), count - half);
        Value ordered = py_int_multiply(count_combinations(total, half), rest);
        return py_int_divide(ordered, count_combinations(py_int(count), half)).quotient;
    }
    Value ways = SMALL(1);
    for (int64_t chosen = 0; chosen < count; chosen++) {
        Value ordered = py_int_multiply(ways, py_int_subtract(total, SMALL(chosen)));
        ways = py_int_divide(ordered, SMALL(chosen + 1)).quotient;
    }
    return ways;
}

//: math.comb(n, k, /) -> int
Value py_math_comb(Value n, Value k) {
    if (!read_choice(&n, &k)) {
        return SMALL(0);
    }
    Value others = py_int_subtract(n, k);
    Value fewer = py_compare_ints(others, k) < 0 ? others : k;
    return count_combinations(n, count_of_factors(fewer, "min(n - k, k) must"));
}
