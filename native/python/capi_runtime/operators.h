#pragma once

// Arithmetic, comparisons and truth. Numbers take a short way, and CPython does all else.

#include "values.h"

typedef enum {
    ADD,
    SUBTRACT,
    MULTIPLY,
    MATRIX_MULTIPLY,
    DIVIDE,
    FLOOR_DIVIDE,
    MODULO,
    POWER,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    BIT_AND,
    BIT_OR,
    BIT_XOR
} Operator;

typedef enum { NEGATE, PLUS, INVERT } UnaryOperator;

typedef enum { ANEW, IN_PLACE } Manner;

// The number in an exact int or float, if a Value can hold it; else 0. It consumes nothing.
Value unboxed(Value value);

Value py_binary(Value left, Operator operation, Value right, Manner manner);
Value py_unary(UnaryOperator operation, Value operand);

// `variable += right`, which extends a string that nobody else holds without copying it.
bool py_add_to(Value* variable, Value right, Manner manner);

static inline Value py_add(Value left, Value right, Manner manner) {
    if (is_int(left & right)) {
        return from_int(int_of(left) + int_of(right));
    }
    if (is_float(left) && is_float(right)) {
        return from_float(float_of(left) + float_of(right));
    }
    return py_binary(left, ADD, right, manner);
}

static inline Value py_subtract(Value left, Value right, Manner manner) {
    if (is_int(left & right)) {
        return from_int(int_of(left) - int_of(right));
    }
    if (is_float(left) && is_float(right)) {
        return from_float(float_of(left) - float_of(right));
    }
    return py_binary(left, SUBTRACT, right, manner);
}

static inline Value py_multiply(Value left, Value right, Manner manner) {
    if (is_float(left) && is_float(right)) {
        return from_float(float_of(left) * float_of(right));
    }
    return py_binary(left, MULTIPLY, right, manner);
}

Value py_compare(Value left, Comparison comparison, Value right);
int py_test_objects(Value left, Comparison comparison, Value right);

static inline bool compare_ints(int64_t left, Comparison comparison, int64_t right) {
    // Each has a bit for "less", for "equal" and for "greater".
    static const int outcomes[] = {1, 3, 2, 5, 4, 6};
    return outcomes[comparison] >> ((left >= right) + (left > right)) & 1;
}

// The truth of a comparison.
static inline int py_test(Value left, Comparison comparison, Value right) {
    if (is_int(left & right)) {
        return compare_ints(int_of(left), comparison, int_of(right));
    }
    return py_test_objects(left, comparison, right);
}

static inline int py_is_none(Value value) {
    release(value);
    return (value | LENT_BIT) == NONE;
}

int py_truth(Value value);
int py_is(Value left, Value right);
int py_is_in(Value item, Value container);
