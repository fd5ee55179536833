// Ints of any size. The functions here take no bools.

#pragma once

#include "limbs.h"

// It has two limbs at least, and those past its count are zero.
typedef struct {
    Type* type;
    int64_t signed_count; // Negative if the int is.
    Limb limbs[];
} BigInt;

// An int of either kind, as a sign and a magnitude whose last limb is not zero. It may point into
// itself, so it is never copied.
typedef struct {
    const Limb* limbs;
    int64_t count;
    bool is_negative;
    Limb only_limb;
} IntView;

static inline void py_view_int(IntView* view, Value integer) {
    if (py_is_small(integer)) {
        view->only_limb = py_magnitude(py_untag(integer));
        view->limbs = &view->only_limb;
        view->count = integer != SMALL(0);
        view->is_negative = integer < 0;
    } else {
        const BigInt* big = AS(BigInt, integer);
        view->limbs = big->limbs;
        view->count = (int64_t)py_magnitude(big->signed_count);
        view->is_negative = big->signed_count < 0;
    }
}

static inline Limb py_limb_at(const IntView* view, int64_t index) {
    return index < view->count ? view->limbs[index] : 0;
}

// The caller fills in the limbs, which start as zeros, and passes it to `py_finish_int`.
BigInt* py_new_big_int(int64_t count);
Value py_finish_int(BigInt* big, bool is_negative);
Value py_int_of_limbs(const Limb* limbs, int64_t count, bool is_negative);

// What a bool stands for. Any other value is unchanged.
static inline Value py_without_bool(Value value) {
    return py_is_bool(value) ? SMALL(value == PY_TRUE) : value;
}

// As `py_as_int`, but it raises TypeError.
Value py_require_int(Value value);

int py_compare_magnitudes(const IntView* left, const IntView* right);
int py_compare_ints(Value left, Value right);
int64_t py_int_bit_length(Value self);
bool py_int_is_odd(Value integer);
int64_t py_hash_of_residue(Limb residue, bool is_negative);

// CPython hashes a number to its value modulo this prime.
enum { NUMBER_HASH_BITS = 61 };

#define NUMBER_HASH_MODULUS (((Limb)1 << NUMBER_HASH_BITS) - 1)

Value py_int_negate(Value integer);
Value py_int_absolute(Value integer);
Value py_int_add(Value left, Value right);
Value py_int_subtract(Value left, Value right);
Value py_int_multiply(Value left, Value right);
Value py_int_power(Value base, Value exponent); // The exponent is not negative.
Value py_int_power_modulo(Value base, Value exponent, Value modulus);

typedef struct {
    Value quotient;
    Value remainder;
} IntDivision;

IntDivision py_int_divide(Value dividend, Value divisor); // It rounds down.
Value py_int_modulo(Value dividend, Value divisor);
Value py_int_divide_to_nearest(Value dividend, Value divisor); // By a positive one; ties to even.

// By a count that is not negative.
Value py_int_shift_left(Value integer, int64_t shift);
Value py_int_shift_right(Value integer, int64_t shift);
Value py_int_bitwise(Operator op, Value left, Value right);
bool py_has_bits_below(const IntView* view, int64_t position);

// Both are `py_number_binary`. The first is quick for ints from 0 to 2^128, or calls the second.
Value py_two_limb_binary(Operator op, Value left, Value right);
Value py_any_number_binary(Operator op, Value left, Value right);

// Of the magnitude. Only the second heeds the limit on their number.
const char* py_decimal_digits(Value integer);
void py_append_int_in_decimal(Builder* out, Value integer);

// Writes backwards from `end`, with zeros before it if it is shorter than `width`.
char* py_spell_limb(char* end, Limb limb, int width);

extern int64_t py_most_int_digits; // 0 for no limit.
_Noreturn void py_fail_digit_limit(const char* detail);
