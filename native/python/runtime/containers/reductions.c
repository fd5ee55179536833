// min, max, sum, any and all.

#include "sequences.h"

// A list, the usual case, is gone through without an iterator.
static inline Value start_walk(Value iterable) {
    return py_is_a(iterable, &py_list_type) ? iterable : py_iterate(iterable);
}

static inline Value next_of_walk(Value walk, int64_t* index) {
    if (LIKELY(AS(Object, walk)->type == &py_list_type)) {
        const List* list = AS(List, walk);
        return LIKELY(*index < list->count) ? list->items[(*index)++] : ABSENT;
    }
    return py_next(walk);
}

// Of the small ints that a list starts with, which `*index` then passes. ABSENT if there are none.
static Value extreme_of_small_start(const List* list, int64_t* index, bool is_greatest) {
    const Value* items = list->items;
    Value least = INT64_MAX;
    Value greatest = INT64_MIN;
    int64_t passed = 0;
    for (int64_t count = list->count; passed < count && py_is_small(items[passed]); passed++) {
        least = items[passed] < least ? items[passed] : least;
        greatest = items[passed] > greatest ? items[passed] : greatest;
    }
    *index = passed;
    if (passed == 0) {
        return ABSENT;
    }
    return is_greatest ? greatest : least;
}

// The first of the least or of the greatest, or ABSENT if there are none.
static Value find_extreme(Value iterable, Value key, bool is_greatest) {
    bool has_key = py_is_given(key);
    Value walk = start_walk(iterable);
    int64_t index = 0;
    Value best = !has_key && py_is_a(walk, &py_list_type)
                     ? extreme_of_small_start(AS(List, walk), &index, is_greatest)
                     : ABSENT;
    Value best_rank = best;
    for (Value item; (item = next_of_walk(walk, &index)) != ABSENT;) {
        Value rank = item;
        if (has_key) {
            Value argument = item;
            rank = py_call(key, 1, &argument);
        }
        if (best == ABSENT || (is_greatest ? py_item_is_greater(rank, best_rank)
                                           : py_item_is_less(rank, best_rank))) {
            best = item;
            best_rank = rank;
        }
    }
    return best;
}

static Value choose_extreme(Value values, Value key, Value fallback, bool is_greatest) {
    const char* name = is_greatest ? "max" : "min";
    int64_t count = AS(Tuple, values)->count;
    if (count == 0) {
        py_fail(&py_type_error, "%s expected at least 1 argument, got 0", name);
    }
    if (count > 1 && fallback != ABSENT) {
        py_fail(&py_type_error,
                "Cannot specify a default for %s() with multiple positional arguments", name);
    }
    Value best = find_extreme(count == 1 ? AS(Tuple, values)->items[0] : values, key, is_greatest);
    if (best == ABSENT && fallback == ABSENT) {
        py_fail(&py_value_error, "%s() arg is an empty sequence", name);
    }
    return best != ABSENT ? best : fallback;
}

//: min(first, second, /) -> first | second
Value py_min_of_two(Value first, Value second) {
    return py_item_is_less(second, first) ? second : first;
}

//: min(first, second, third, /) -> first | second | third
Value py_min_of_three(Value first, Value second, Value third) {
    return py_min_of_two(py_min_of_two(first, second), third);
}

//: min(*values, key=, default=) -> candidates(values) | default
//: | drop(call(key, candidates(values)))
Value py_min(Value values, Value key, Value fallback) {
    return choose_extreme(values, key, fallback, false);
}

//: max(first, second, /) -> first | second
Value py_max_of_two(Value first, Value second) {
    return py_item_is_greater(second, first) ? second : first;
}

//: max(first, second, third, /) -> first | second | third
Value py_max_of_three(Value first, Value second, Value third) {
    return py_max_of_two(py_max_of_two(first, second), third);
}

//: max(*values, key=, default=) -> candidates(values) | default
//: | drop(call(key, candidates(values)))
Value py_max(Value values, Value key, Value fallback) {
    return choose_extreme(values, key, fallback, true);
}

//: sum(iterable, /, start=) -> sum(start | unless(start, int), items(iterable))
Value py_sum(Value iterable, Value start) {
    Value walk = start_walk(iterable);
    int64_t index = 0;
    Value total = start == ABSENT ? SMALL(0) : start;
    if (py_is_str(total)) {
        py_fail(&py_type_error, "sum() can't sum strings [use ''.join(seq) instead]");
    }
    for (Value item = next_of_walk(walk, &index); item != ABSENT;) {
        if (LIKELY(py_is_small(total & item))) {
            total = py_add(total, item);
        } else if (py_is_tagged_float(item) && py_is_float(total)) {
            double number = py_double(total);
            for (; py_is_tagged_float(item); item = next_of_walk(walk, &index)) {
                number += py_untag_float(item);
            }
            total = py_float(number);
            continue;
        } else if (py_is_small(total) && py_is_bool(item)) {
            total = py_add(total, SMALL(item == PY_TRUE));
        } else {
            total = py_binary(ADD, total, item);
        }
        item = next_of_walk(walk, &index);
    }
    return total;
}

static bool has_item_of_truth(Value iterable, bool truth) {
    Value walk = start_walk(iterable);
    int64_t index = 0;
    for (Value item; (item = next_of_walk(walk, &index)) != ABSENT;) {
        if (py_truth(item) == truth) {
            return true;
        }
    }
    return false;
}

//: any(iterable, /) -> bool
bool py_any(Value iterable) {
    return has_item_of_truth(iterable, true);
}

//: all(iterable, /) -> bool
bool py_all(Value iterable) {
    return !has_item_of_truth(iterable, false);
}
