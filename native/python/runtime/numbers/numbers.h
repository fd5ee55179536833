// int, bool and float. An int has any size, and is an object only if it cannot be small.

#pragma once

#include "../core/errors.h"
#include "../core/protocols.h"

typedef struct {
    Type* type;
    double number;
} FloatObject;

typedef union {
    double number;
    uint64_t bits;
} FloatBits;

// Adding this turns bits 61 and 60 of the floats that need no object into their tag.
#define FLOAT_BIAS ((uint64_t)5 << 59)

Value py_new_float_object(double number);
double py_real_slowly(Value value);
Value py_int_slowly(int64_t integer);
int64_t py_index_slowly(Value value);

static inline bool py_is_tagged_float(Value value) {
    return (value & 3) == 2;
}

static inline bool py_is_float(Value value) {
    return py_is_tagged_float(value) || py_is_a(value, &py_float_type);
}

// A bool is one too.
static inline bool py_is_int(Value value) {
    return py_is_small(value) || py_is_bool(value) || py_is_a(value, &py_int_type);
}

static inline Value py_float(double number) {
    uint64_t bits = (FloatBits){.number = number}.bits + FLOAT_BIAS;
    Value value = (Value)(bits << 4 | bits >> 60);
    return LIKELY(py_is_tagged_float(value)) ? value : py_new_float_object(number);
}

static inline double py_untag_float(Value value) {
    return (FloatBits){.bits = ((uint64_t)value >> 4 | (uint64_t)value << 60) - FLOAT_BIAS}.number;
}

// Of what is expected to be a float. It takes all that `math.sqrt` does, or raises.
static inline double py_double(Value value) {
    return LIKELY(py_is_tagged_float(value)) ? py_untag_float(value) : py_real_slowly(value);
}

// The same, of what may well be an int.
static inline double py_real(Value value) {
    return py_is_small(value) ? (double)py_untag(value) : py_double(value);
}

static inline Value py_int(int64_t integer) {
    bool is_small = integer >= LEAST_SMALL && integer <= LARGEST_SMALL;
    return LIKELY(is_small) ? SMALL(integer) : py_int_slowly(integer);
}

// Of an int, or of what has `__index__`. Raises TypeError, or OverflowError past 64 bits.
static inline int64_t py_index(Value value) {
    return LIKELY(py_is_small(value)) ? py_untag(value) : py_index_slowly(value);
}

// The same as an int of any size, never a bool; ABSENT if it is none and has no `__index__`.
Value py_as_int(Value value);
int64_t py_clamped(Value integer); // Between LEAST_SMALL and LARGEST_SMALL.
bool py_is_negative(Value integer);

Value py_int_literal(const char* digits); // As int(digits, 0).

// PY_NOT_IMPLEMENTED unless all operands are numbers and have that operator.
Value py_number_binary(Operator op, Value left, Value right);
Value py_number_unary(Name special, Value operand);

// The operators that may raise, on operands that are known to be floats; and `/` on two ints.
double py_float_floor_divide(double left, double right);
double py_float_modulo(double left, double right);
double py_float_power(double base, double exponent);
double py_divide_ints_slowly(Value left, Value right);

// For formatting: the digits of an int's magnitude, in lower case, in base 2, 8, 10 or 16.
void py_append_digits(Builder* out, Value integer, int base);

// The magnitude of a finite float, as `printf` gives it for 'e' or 'f', or `repr` for 'r'.
void py_append_float(Builder* out, double number, char style, int precision);
