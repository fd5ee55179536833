// The operators as compiled code writes them. Each does the usual case in place, which is small
// ints or a list's item, and is right for any operands unless it says otherwise.

#pragma once

#include "classes.h"

#include "../containers/containers.h"
#include "../numbers/numbers.h"

#include <math.h>

static inline Value py_add(Value left, Value right) {
    Value sum = (Value)((uint64_t)left + (uint64_t)right - 1);
    if (LIKELY(py_is_small(left & right) && ((left ^ sum) & (right ^ sum)) >= 0)) {
        return sum;
    }
    return py_binary(ADD, left, right);
}

static inline Value py_subtract(Value left, Value right) {
    Value difference = (Value)((uint64_t)left - (uint64_t)right + 1);
    if (LIKELY(py_is_small(left & right) && ((left ^ right) & (left ^ difference)) >= 0)) {
        return difference;
    }
    return py_binary(SUBTRACT, left, right);
}

// For a positive constant, as in the next.
static inline Value py_increase(Value left, int32_t amount) {
    Value sum = (Value)((uint64_t)left + 2 * (uint64_t)amount);
    return LIKELY(py_is_small(left) && sum > left) ? sum : py_binary(ADD, left, SMALL(amount));
}

static inline Value py_decrease(Value left, int32_t amount) {
    Value difference = (Value)((uint64_t)left - 2 * (uint64_t)amount);
    return LIKELY(py_is_small(left) && difference < left)
               ? difference
               : py_binary(SUBTRACT, left, SMALL(amount));
}

// Floats tell well enough whether the product fits.
static inline Value py_multiply(Value left, Value right) {
    if (LIKELY(py_is_small(left & right) &&
               fabs((double)py_untag(left) * (double)(right - 1)) < 9e18)) {
        return py_untag(left) * (right - 1) + 1;
    }
    return py_binary(MULTIPLY, left, right);
}

// Rounds down, for a positive divisor: ~x is -x - 1.
static inline int64_t py_quotient(int64_t dividend, int64_t divisor) {
    int64_t sign = dividend >> 63;
    return (int64_t)((uint64_t)(dividend ^ sign) / (uint64_t)divisor) ^ sign;
}

static inline int64_t py_remainder(int64_t dividend, int64_t divisor) {
    bool is_power_of_two = (divisor & (divisor - 1)) == 0;
    return is_power_of_two ? dividend & (divisor - 1)
                           : dividend - py_quotient(dividend, divisor) * divisor;
}

// 0 if it is a small int from -2^bits to below 2^bits.
static inline uint64_t py_excess(Value value, int bits) {
    uint64_t half_range = (uint64_t)2 << bits;
    return ((uint64_t)value + half_range - 1) & ~(2 * half_range - 2);
}

static inline Value py_floor_divide(Value left, Value right) {
    if (LIKELY(py_is_small(left & right) && right > SMALL(0))) {
        return SMALL(py_quotient(py_untag(left), py_untag(right)));
    }
    return py_binary(FLOOR_DIVIDE, left, right);
}

static inline Value py_modulo(Value left, Value right) {
    if (LIKELY(py_is_small(left & right) && left > 0 && right > SMALL(0))) {
        return SMALL((uint64_t)py_untag(left) % (uint64_t)py_untag(right));
    }
    return py_binary(MODULO, left, right);
}

static inline Value py_shift_left(Value left, Value right) {
    if (LIKELY(py_is_small(left & right) && (uint64_t)right < SMALL(63))) {
        Value shifted = (Value)((uint64_t)(left - 1) << py_untag(right));
        if (LIKELY(shifted >> py_untag(right) == left - 1)) {
            return shifted + 1;
        }
    }
    return py_binary(SHIFT_LEFT, left, right);
}

static inline Value py_shift_right(Value left, Value right) {
    if (LIKELY(py_is_small(left & right) && (uint64_t)right < SMALL(63))) {
        return left >> py_untag(right) | 1;
    }
    return py_binary(SHIFT_RIGHT, left, right);
}

static inline Value py_bit_and(Value left, Value right) {
    return LIKELY(py_is_small(left & right)) ? left & right : py_binary(BIT_AND, left, right);
}

static inline Value py_bit_or(Value left, Value right) {
    return LIKELY(py_is_small(left & right)) ? left | right : py_binary(BIT_OR, left, right);
}

static inline Value py_bit_xor(Value left, Value right) {
    return LIKELY(py_is_small(left & right)) ? (left ^ right) | 1 : py_binary(BIT_XOR, left, right);
}

static inline Value py_negate(Value operand) {
    bool fits = py_is_small(operand) && operand != SMALL(LEAST_SMALL);
    return LIKELY(fits) ? 2 - operand : py_unary(DUNDER_NEG, operand);
}

static inline double py_float_divide(double left, double right) {
    if (UNLIKELY(right == 0)) {
        py_fail(&py_zero_division_error, "float division by zero");
    }
    return left / right;
}

// Both are ints. Up to 2^53 they are floats exactly.
static inline double py_divide_ints(Value left, Value right) {
    const uint64_t exact = (uint64_t)1 << 54;
    bool are_exact = (((uint64_t)left + exact) | ((uint64_t)right + exact)) < 2 * exact;
    if (LIKELY(py_is_small(left & right) && are_exact && right != SMALL(0))) {
        return (double)py_untag(left) / (double)py_untag(right);
    }
    return py_divide_ints_slowly(left, right);
}

// As `py_field`, for one that is known to be a float.
static inline double py_float_field(Value object, int slot, Name name) {
    Value value = AS(Value, object)[slot];
    return LIKELY(py_is_tagged_float(value)) ? py_untag_float(value)
                                             : py_real_slowly(py_get_attribute(object, name));
}

// These six give the comparison's truth.
static inline bool py_less(Value left, Value right) {
    return LIKELY(py_is_small(left & right)) ? left < right : py_holds(left, right, LESS);
}

static inline bool py_less_equal(Value left, Value right) {
    return LIKELY(py_is_small(left & right)) ? left <= right : py_holds(left, right, LESS_EQUAL);
}

static inline bool py_equal(Value left, Value right) {
    return LIKELY(py_is_small(left & right)) ? left == right : py_holds(left, right, EQUAL);
}

static inline bool py_not_equal(Value left, Value right) {
    return LIKELY(py_is_small(left & right)) ? left != right : py_holds(left, right, NOT_EQUAL);
}

static inline bool py_greater(Value left, Value right) {
    return LIKELY(py_is_small(left & right)) ? left > right : py_holds(left, right, GREATER);
}

static inline bool py_greater_equal(Value left, Value right) {
    return LIKELY(py_is_small(left & right)) ? left >= right : py_holds(left, right, GREATER_EQUAL);
}

// Past any count, unless the key is a small int that is not negative.
static inline uint64_t py_plain_index(Value key) {
    uint64_t doubled = (uint64_t)key - 1;
    return doubled >> 1 | doubled << 63;
}

// These take only the type in their name.
static inline Value py_list_item(Value list, Value key) {
    uint64_t index = py_plain_index(key);
    return LIKELY(index < (uint64_t)AS(List, list)->count) ? AS(List, list)->items[index]
                                                           : py_get_item_slowly(list, key);
}

static inline Value py_list_item_from_end(Value list, int32_t distance) {
    int64_t index = AS(List, list)->count - distance;
    return LIKELY(index >= 0) ? AS(List, list)->items[index]
                              : py_get_item_slowly(list, SMALL(-distance));
}

static inline Value py_tuple_item(Value tuple, Value key) {
    uint64_t index = py_plain_index(key);
    return LIKELY(index < (uint64_t)AS(Tuple, tuple)->count) ? AS(Tuple, tuple)->items[index]
                                                             : py_get_item_slowly(tuple, key);
}

static inline void py_set_list_item(Value list, Value key, Value item) {
    uint64_t index = py_plain_index(key);
    if (LIKELY(index < (uint64_t)AS(List, list)->count)) {
        AS(List, list)->items[index] = item;
    } else {
        py_set_item_slowly(list, key, item);
    }
}

static inline Value py_get_item(Value container, Value key) {
    if (py_is_a(container, &py_list_type)) {
        return py_list_item(container, key);
    }
    return py_is_a(container, &py_tuple_type) ? py_tuple_item(container, key)
                                              : py_get_item_slowly(container, key);
}

static inline void py_set_item(Value container, Value key, Value item) {
    if (py_is_a(container, &py_list_type)) {
        py_set_list_item(container, key, item);
    } else {
        py_set_item_slowly(container, key, item);
    }
}

static inline const Value* py_unpack(Value iterable, int count) {
    if (py_is_a(iterable, &py_tuple_type) && AS(Tuple, iterable)->count == count) {
        return AS(Tuple, iterable)->items;
    }
    if (LIKELY(py_is_a(iterable, &py_list_type) && AS(List, iterable)->count == count)) {
        return AS(List, iterable)->items;
    }
    return py_unpack_slowly(iterable, count);
}

static inline Value py_pair(Value first, Value second) {
    Tuple* tuple = py_new_tuple(2);
    tuple->items[0] = first;
    tuple->items[1] = second;
    return VALUE_OF(tuple);
}

static inline Value py_triple(Value first, Value second, Value third) {
    Tuple* tuple = py_new_tuple(3);
    tuple->items[0] = first;
    tuple->items[1] = second;
    tuple->items[2] = third;
    return VALUE_OF(tuple);
}

int64_t py_range_argument_slowly(Value argument);

// For a `for` over a `range`, which counts in small ints.
static inline int64_t py_range_argument(Value argument) {
    return LIKELY(py_is_small(argument)) ? py_untag(argument) : py_range_argument_slowly(argument);
}

// For one with short steps. From a modest start, no machine will get to the end of small ints.
static inline int64_t py_range_stop(Value stop, int64_t start) {
    if (UNLIKELY(!py_is_small(stop)) && py_is_int(stop) && start < LARGEST_SMALL / 2 &&
        start > LEAST_SMALL / 2) {
        return py_clamped(py_as_int(stop));
    }
    return py_range_argument(stop);
}

static inline int64_t py_range_step(Value step) {
    if (UNLIKELY(py_range_argument(step) == 0)) {
        py_fail(&py_value_error, "range() arg 3 must not be zero");
    }
    return py_range_argument(step);
}
