// Assignment to several targets.

#include "sequences.h"

static Value iterate_to_unpack(Value iterable) {
    if (!py_is_iterable(iterable)) {
        py_fail(&py_type_error, "cannot unpack non-iterable %T object", iterable);
    }
    return py_iterate(iterable);
}

// Gives how many there were, up to `count`.
static int take_for_targets(Value iterator, Value* targets, int count) {
    for (int taken = 0; taken < count; taken++) {
        targets[taken] = py_next(iterator);
        if (targets[taken] == ABSENT) {
            return taken;
        }
    }
    return count;
}

const Value* py_unpack_slowly(Value iterable, int count) {
    if (py_is_list_or_tuple(iterable) && py_count_of(iterable) == count) {
        return py_items_of(iterable);
    }
    Value iterator = iterate_to_unpack(iterable);
    Value* targets = py_new_tuple(count + 1)->items;
    int taken = take_for_targets(iterator, targets, count + 1);
    if (taken < count) {
        py_fail(&py_value_error, "not enough values to unpack (expected %d, got %d)", count, taken);
    }
    if (taken > count) {
        py_fail(&py_value_error, "too many values to unpack (expected %d)", count);
    }
    return targets;
}

const Value* py_unpack_starred(Value iterable, int before, int after) {
    Value iterator = iterate_to_unpack(iterable);
    Value* targets = py_new_tuple(before + 1 + after)->items;
    int taken = take_for_targets(iterator, targets, before);
    List* rest = AS(List, py_list_of(taken == before ? iterator : ABSENT));
    if (taken < before || rest->count < after) {
        py_fail(&py_value_error, "not enough values to unpack (expected at least %d, got %D)",
                before + after, taken + rest->count);
    }
    targets[before] = VALUE_OF(rest);
    py_copy_items(targets + before + 1, rest->items + rest->count - after, after);
    py_shorten_list(rest, rest->count - after);
    return targets;
}
