// Comparisons that go around the general operators where the types are the usual ones.

#include "items.h"

static bool are_both_of_type(Value left, Value right, const Type* type) {
    return py_is_object(left | right) && AS(Object, left)->type == type &&
           AS(Object, right)->type == type;
}

// How many items at the start are known to be equal without calling anything of the program's.
static inline int64_t plainly_equal_prefix(const Tuple* left, const Tuple* right) {
    int64_t shared = left->count < right->count ? left->count : right->count;
    int64_t index = 0;
    for (; index < shared; index++) {
        Value first = left->items[index];
        Value second = right->items[index];
        if (first != second &&
            !(are_both_of_type(first, second, &py_str_type) && py_str_equal(first, second))) {
            break;
        }
    }
    return index;
}

bool py_objects_equal(Value left, Value right) {
    if (are_both_of_type(left, right, &py_str_type)) {
        return py_str_equal(left, right);
    }
    if (are_both_of_type(left, right, &py_tuple_type)) {
        const Tuple* first = AS(Tuple, left);
        const Tuple* second = AS(Tuple, right);
        int64_t index = plainly_equal_prefix(first, second);
        if (index == first->count || index == second->count) {
            return first->count == second->count;
        }
        if (py_is_small(first->items[index] & second->items[index])) {
            return false;
        }
    }
    return py_holds(left, right, EQUAL);
}

// Negative or positive for two unequal values of a simple type, and else zero.
static inline int64_t plain_order(Value left, Value right) {
    if (py_is_small(left & right)) {
        return py_untag(left) - py_untag(right);
    }
    if (py_are_tagged_floats(left, right)) {
        double first = py_untag_float(left);
        double second = py_untag_float(right);
        return (first > second) - (first < second);
    }
    return are_both_of_type(left, right, &py_str_type) ? py_str_order(left, right) : 0;
}

// `how` is LESS or GREATER.
bool py_objects_ordered(Value left, Value right, Comparison how) {
    if (are_both_of_type(left, right, &py_str_type)) {
        int order = py_str_order(left, right);
        return how == LESS ? order < 0 : order > 0;
    }
    Value first = left;
    Value second = right;
    if (are_both_of_type(left, right, &py_tuple_type)) {
        int64_t index = plainly_equal_prefix(AS(Tuple, left), AS(Tuple, right));
        int64_t surplus = AS(Tuple, left)->count - AS(Tuple, right)->count;
        if (index == AS(Tuple, left)->count || index == AS(Tuple, right)->count) {
            return how == LESS ? surplus < 0 : surplus > 0;
        }
        first = AS(Tuple, left)->items[index];
        second = AS(Tuple, right)->items[index];
    }
    int64_t order = plain_order(first, second);
    if (order != 0) {
        return how == LESS ? order < 0 : order > 0;
    }
    return py_holds(left, right, how);
}
