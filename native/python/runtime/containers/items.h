// What the containers do with their items, with short paths for the commonest types.

#pragma once

#include "../core/operators.h"
#include "../text/text.h"

// An int of less magnitude is its own hash, but for -1.
#define OWN_HASH_LIMIT (((int64_t)1 << 61) - 1)

// No item has this hash, so it marks where one was removed from a table.
enum { REMOVED_HASH = -1 };

int64_t py_hash_tuple(Value self);
bool py_objects_equal(Value left, Value right);
bool py_objects_ordered(Value left, Value right, Comparison how);

static inline int64_t py_hash_item(Value item) {
    if (py_is_small(item)) {
        int64_t integer = py_untag(item);
        if (LIKELY(integer < OWN_HASH_LIMIT && integer > -OWN_HASH_LIMIT)) {
            return integer == REMOVED_HASH ? -2 : integer;
        }
    } else if (py_is_str(item)) {
        return py_str_hash(item);
    } else if (py_is_a(item, &py_tuple_type)) {
        return py_hash_tuple(item);
    }
    return py_hash(item);
}

// As `py_same_or_equal`.
static inline bool py_items_equal(Value left, Value right) {
    return left == right || (!py_is_small(left & right) && py_objects_equal(left, right));
}

static inline bool py_are_tagged_floats(Value left, Value right) {
    return py_is_tagged_float(left) && py_is_tagged_float(right);
}

static inline bool py_item_is_less(Value left, Value right) {
    if (LIKELY(py_is_small(left & right))) {
        return left < right;
    }
    return py_are_tagged_floats(left, right) ? py_untag_float(left) < py_untag_float(right)
                                             : py_objects_ordered(left, right, LESS);
}

static inline bool py_item_is_greater(Value left, Value right) {
    if (LIKELY(py_is_small(left & right))) {
        return left > right;
    }
    return py_are_tagged_floats(left, right) ? py_untag_float(left) > py_untag_float(right)
                                             : py_objects_ordered(left, right, GREATER);
}
