// range. Its numbers are ints of any size.

#include "sequences.h"

typedef struct {
    Type* type;
    Value start;
    Value stop;
    Value step;
    Value length;
} Range;

// The numbers are unsigned so that they may wrap around after the last one.
typedef struct {
    Type* type;
    uint64_t next;
    uint64_t step;
    int64_t remaining;
} RangeIterator;

static bool is_small_range(const Range* range) {
    return py_is_small(range->start & range->stop & range->step & range->length);
}

static Value count_range(Value start, Value stop, Value step) {
    if (py_is_small(start & stop & step)) {
        int64_t sign = py_untag(step) < 0 ? -1 : 1;
        int64_t distance = (py_untag(stop) - py_untag(start)) * sign;
        int64_t stride = py_untag(step) * sign;
        if (distance <= 0) {
            return SMALL(0);
        }
        return py_int(stride == 1 ? distance : (distance - 1) / stride + 1);
    }
    // Rounding the negated quotient down rounds the quotient up.
    Value negated = py_number_binary(FLOOR_DIVIDE, py_number_binary(SUBTRACT, start, stop), step);
    return py_is_negative(negated) ? py_number_unary(DUNDER_NEG, negated) : SMALL(0);
}

static Range* new_range(Value start, Value stop, Value step) {
    Range* range = py_new(&py_range_type, sizeof(Range));
    range->start = start;
    range->stop = stop;
    range->step = step;
    range->length = count_range(start, stop, step);
    return range;
}

//: range(first, stop=, step=, /) -> range
Value py_range(Value first, Value stop, Value step) {
    first = py_required_int(first);
    if (stop == ABSENT) {
        return VALUE_OF(new_range(SMALL(0), first, SMALL(1)));
    }
    stop = py_required_int(stop);
    step = step == ABSENT ? SMALL(1) : py_required_int(step);
    if (step == SMALL(0)) {
        py_fail(&py_value_error, "range() arg 3 must not be zero");
    }
    return VALUE_OF(new_range(first, stop, step));
}

//: range.start -> int
Value py_start_of_range(Value self) {
    return AS(Range, self)->start;
}

//: range.stop -> int
Value py_stop_of_range(Value self) {
    return AS(Range, self)->stop;
}

//: range.step -> int
Value py_step_of_range(Value self) {
    return AS(Range, self)->step;
}

// The index may be outside the range.
static Value number_in_range_at(const Range* range, Value index) {
    return py_number_binary(ADD, range->start, py_number_binary(MULTIPLY, index, range->step));
}

// The index of the item, or ABSENT.
static Value find_in_range(Value self, Value item) {
    const Range* range = AS(Range, self);
    if (!py_is_int(item)) {
        Value iterator = py_iterate(self);
        int64_t index = 0;
        for (Value number = py_next(iterator); number != ABSENT; number = py_next(iterator)) {
            if (py_items_equal(number, item)) {
                return SMALL(index);
            }
            index++;
        }
        return ABSENT;
    }
    Value index = py_number_binary(SUBTRACT, item, range->start);
    if (range->step != SMALL(1)) {
        if (py_number_binary(MODULO, index, range->step) != SMALL(0)) {
            return ABSENT;
        }
        index = py_number_binary(FLOOR_DIVIDE, index, range->step);
    }
    return !py_is_negative(index) && py_item_is_less(index, range->length) ? index : ABSENT;
}

static bool range_contains(Value self, Value item) {
    const Range* range = AS(Range, self);
    if (range->step == SMALL(1) && py_is_small(item & range->start & range->stop)) {
        return item >= range->start && item < range->stop;
    }
    return find_in_range(self, item) != ABSENT;
}

//: range.index(self, item, /) -> int
Value py_range_index(Value self, Value item) {
    Value index = find_in_range(self, item);
    if (index == ABSENT) {
        py_fail(&py_value_error,
                py_is_int(item) ? "%R is not in range" : "sequence.index(x): x not in sequence",
                item);
    }
    return index;
}

//: range.count(self, item, /) -> int
int64_t py_range_count(Value self, Value item) {
    if (py_is_int(item)) {
        return range_contains(self, item);
    }
    int64_t matches = 0;
    Value iterator = py_iterate(self);
    for (Value number = py_next(iterator); number != ABSENT; number = py_next(iterator)) {
        matches += py_items_equal(number, item);
    }
    return matches;
}

static void range_repr(Builder* out, Value self) {
    const Range* range = AS(Range, self);
    py_append_format(out, range->step == SMALL(1) ? "range(%R, %R)" : "range(%R, %R, %R)",
                     range->start, range->stop, range->step);
}

// A tuple that is equal for ranges of the same numbers.
static Value essence_of_range(Value self) {
    const Range* range = AS(Range, self);
    Value parts[] = {range->length, range->length == SMALL(0) ? PY_NONE : range->start,
                     py_item_is_less(range->length, SMALL(2)) ? PY_NONE : range->step};
    return py_tuple(3, parts);
}

static int64_t range_hash(Value self) {
    return py_hash_tuple(essence_of_range(self));
}

static Value range_compare(Value self, Value other, Comparison how) {
    if (!py_is_a(other, &py_range_type) || (how != EQUAL && how != NOT_EQUAL)) {
        return PY_NOT_IMPLEMENTED;
    }
    return py_compare(essence_of_range(self), essence_of_range(other), how);
}

static int64_t range_length(Value self) {
    Value length = AS(Range, self)->length;
    return py_fits_index(length) ? py_index(length) : -1;
}

static Value range_get_item(Value self, Value key) {
    const Range* range = AS(Range, self);
    if (py_is_a(key, &py_slice_type)) {
        const Value* indices = AS(Tuple, py_slice_indices(key, range->length))->items;
        return VALUE_OF(new_range(number_in_range_at(range, indices[0]),
                                  number_in_range_at(range, indices[1]),
                                  py_number_binary(MULTIPLY, range->step, indices[2])));
    }
    Value index = py_as_int(key);
    if (index == ABSENT) {
        py_fail(&py_type_error, "range indices must be integers or slices, not %T", key);
    }
    if (py_is_negative(index)) {
        index = py_number_binary(ADD, index, range->length);
    }
    if (py_is_negative(index) || !py_item_is_less(index, range->length)) {
        py_fail(&py_index_error, "range object index out of range");
    }
    return number_in_range_at(range, index);
}

static Value range_iterator_next(Value self) {
    RangeIterator* iterator = AS(RangeIterator, self);
    if (UNLIKELY(iterator->remaining == 0)) {
        return ABSENT;
    }
    uint64_t number = iterator->next;
    iterator->next = number + iterator->step;
    iterator->remaining--;
    return py_int((int64_t)number);
}

//: class range_iterator hidden
Type py_range_iterator_type = {
    .type = &py_type_type,
    .name = "range_iterator",
    .next = range_iterator_next,
};

// This iterator is a Range of the numbers that are left.
static Value long_range_iterator_next(Value self) {
    Range* rest = AS(Range, self);
    if (rest->length == SMALL(0)) {
        return ABSENT;
    }
    Value number = rest->start;
    rest->start = py_number_binary(ADD, number, rest->step);
    rest->length = py_number_binary(SUBTRACT, rest->length, SMALL(1));
    return number;
}

//: class longrange_iterator hidden
Type py_long_range_iterator_type = {
    .type = &py_type_type,
    .name = "longrange_iterator",
    .next = long_range_iterator_next,
};

static Value new_range_iterator(int64_t first, int64_t step, int64_t count) {
    RangeIterator* iterator = py_new(&py_range_iterator_type, sizeof(RangeIterator));
    iterator->next = (uint64_t)first;
    iterator->step = (uint64_t)step;
    iterator->remaining = count;
    return VALUE_OF(iterator);
}

static Value range_iterate(Value self) {
    const Range* range = AS(Range, self);
    if (is_small_range(range) || (py_fits_index(range->start) && py_fits_index(range->stop) &&
                                  py_fits_index(range->step) && py_fits_index(range->length))) {
        return new_range_iterator(py_index(range->start), py_index(range->step),
                                  py_index(range->length));
    }
    Range* rest = new_range(range->start, range->stop, range->step);
    rest->type = &py_long_range_iterator_type;
    return VALUE_OF(rest);
}

static Value range_reversed(Value self) {
    const Range* range = AS(Range, self);
    if (is_small_range(range)) {
        int64_t step = py_untag(range->step);
        int64_t count = py_untag(range->length);
        return new_range_iterator(py_untag(range->start) + (count - 1) * step, -step, count);
    }
    return range_iterate(range_get_item(self, py_slice(PY_NONE, PY_NONE, SMALL(-1))));
}

//: class range
Type py_range_type = {
    .type = &py_type_type,
    .name = "range",
    .repr = range_repr,
    .hash = range_hash,
    .compare = range_compare,
    .length = range_length,
    .contains = range_contains,
    .get_item = range_get_item,
    .iterate = range_iterate,
    .reversed = range_reversed,
};
