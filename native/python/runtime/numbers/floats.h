// Floats, and their exact conversions to and from ints and text.

#pragma once

#include "integers.h"

#include <math.h>

// A finite float's magnitude is `mantissa * 2^exponent`.
typedef struct {
    Limb mantissa;
    int exponent;
} FloatParts;

static inline FloatParts py_float_parts(double number) {
    uint64_t bits = (FloatBits){.number = number}.bits << 1 >> 1;
    int steps = (int)(bits >> FLOAT_FRACTION_BITS);
    steps -= steps > 0;
    return (FloatParts){bits - ((uint64_t)steps << FLOAT_FRACTION_BITS),
                        LEAST_FLOAT_EXPONENT + steps};
}

static inline bool py_is_number(Value value) {
    return py_is_int(value) || py_is_float(value);
}

// A float holds every int up to this.
#define LARGEST_EXACT_INT ((int64_t)1 << (FLOAT_FRACTION_BITS + 1))

static inline bool py_is_exact_as_float(Value value) {
    return py_is_small(value) && py_magnitude(py_untag(value)) <= LARGEST_EXACT_INT;
}

// These round to the nearest float, which may be infinite.
double py_scaled_int_to_float(Value integer, int64_t twos); // integer * 2^twos
double py_decimal_to_float(Value digits, int64_t tens);     // digits * 10^tens
double py_ratio_to_float(Value numerator, Value denominator);

double py_int_to_float(Value integer); // Raises OverflowError.
Value py_truncate_large_float(double number);

// Raises for an infinity or NaN.
static inline Value py_truncate_float(double number) {
    return LIKELY(fabs(number) < 0x1p62) ? SMALL((int64_t)number) : py_truncate_large_float(number);
}

// The int nearest to `|number| * 10^tens`, ties to even.
Value py_round_scaled_float(double number, int tens);

// A float's value is `digits * 10^exponent`, as near as it takes to read it back.
typedef struct {
    Limb digits;
    int exponent;
} ShortestDecimal;

ShortestDecimal py_shortest_decimal(double magnitude); // Finite, and above zero.
void py_append_float_repr(Builder* out, Value self);

double py_new_nan(void);

// What `__float__` or `__index__` gives, as a float. ABSENT if the value has neither.
Value py_special_as_float(Value value);

_Noreturn void py_fail_math_domain(void);
_Noreturn void py_fail_math_range(void);

#define PY_PI 3.14159265358979323846

Value py_parse_int(Value text, int base);
double py_parse_float(Value text);
