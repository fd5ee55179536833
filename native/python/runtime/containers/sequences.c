// Searching, comparing, joining, repeating and unpacking lists and tuples.

#include "sequences.h"

Value py_as_sequence(Value iterable) {
    return py_is_list_or_tuple(iterable) ? iterable : py_list_of(iterable);
}

Value py_required_int(Value value) {
    Value integer = py_is_small(value) ? value : py_as_int(value);
    if (integer == ABSENT) {
        py_fail(&py_type_error, "'%T' object cannot be interpreted as an integer", value);
    }
    return integer;
}

bool py_fits_index(Value integer) {
    return py_is_small(integer) || (py_holds(integer, py_int(INT64_MIN), GREATER_EQUAL) &&
                                    py_holds(integer, py_int(INT64_MAX), LESS_EQUAL));
}

// `integer` is what `py_as_int` made of `original`.
static int64_t index_sized(Value integer, Value original, Type* error) {
    if (!py_fits_index(integer)) {
        py_fail(error, "cannot fit '%T' into an index-sized integer", original);
    }
    return py_clamped(integer);
}

int64_t py_sequence_position(Value sequence, Value key) {
    int64_t index = py_untag(key);
    if (UNLIKELY(!py_is_small(key))) {
        Value integer = py_as_int(key);
        if (integer == ABSENT) {
            py_fail(&py_type_error, "%T indices must be integers or slices, not %T", sequence, key);
        }
        index = index_sized(integer, key, &py_index_error);
    }
    return index < 0 ? index + py_count_of(sequence) : index;
}

int64_t py_sequence_length(Value self) {
    return py_count_of(self);
}

int64_t py_sequence_find(Value sequence, Value item, int64_t start, int64_t stop) {
    const Value* items = py_items_of(sequence);
    int64_t end = py_count_of(sequence) < stop ? py_count_of(sequence) : stop;
    for (int64_t index = start; index < end; index++) {
        Value candidate = items[index];
        if (candidate == item) {
            return index;
        }
        if (UNLIKELY(!py_is_small(candidate & item))) {
            if (py_objects_equal(candidate, item)) {
                return index;
            }
            items = py_items_of(sequence);
            end = py_count_of(sequence) < stop ? py_count_of(sequence) : stop;
        }
    }
    return -1;
}

bool py_sequence_contains(Value self, Value item) {
    return py_sequence_find(self, item, 0, INT64_MAX) >= 0;
}

static int64_t bound_of_search(Value bound, int64_t usual) {
    if (bound == ABSENT) {
        return usual;
    }
    Value integer = py_as_int(bound);
    if (integer == ABSENT) {
        py_fail(&py_type_error, "slice indices must be integers or have an __index__ method");
    }
    return py_clamped(integer);
}

int64_t py_sequence_index(Value sequence, Value item, Value start, Value stop) {
    int64_t first = bound_of_search(start, 0);
    int64_t end = bound_of_search(stop, INT64_MAX);
    first += first < 0 ? py_count_of(sequence) : 0;
    end += end < 0 ? py_count_of(sequence) : 0;
    return py_sequence_find(sequence, item, first < 0 ? 0 : first, end);
}

//: list.count(self, item, /) -> int
//: tuple.count(self, item, /) -> int
int64_t py_sequence_count(Value self, Value item) {
    int64_t matches = 0;
    int64_t index = 0;
    const Value* items = py_items_of(self);
    for (int64_t count = py_count_of(self); index < count && py_is_small(items[index] & item);) {
        matches += items[index++] == item;
    }
    for (; index < py_count_of(self); index++) {
        matches += py_items_equal(py_items_of(self)[index], item);
    }
    return matches;
}

static int64_t count_identical_start(Value left, Value right) {
    const Value* left_items = py_items_of(left);
    const Value* right_items = py_items_of(right);
    int64_t shared =
        py_count_of(left) < py_count_of(right) ? py_count_of(left) : py_count_of(right);
    int64_t index = 0;
    while (index < shared && left_items[index] == right_items[index]) {
        index++;
    }
    return index;
}

Value py_sequence_compare(Value self, Value other, Comparison how) {
    if (!py_is_a(other, AS(Object, self)->type)) {
        return PY_NOT_IMPLEMENTED;
    }
    bool is_equality = how == EQUAL || how == NOT_EQUAL;
    if (is_equality && py_is_a(self, &py_list_type) && py_count_of(self) != py_count_of(other)) {
        return py_bool(how == NOT_EQUAL);
    }
    int64_t index = count_identical_start(self, other);
    while (index < py_count_of(self) && index < py_count_of(other) &&
           py_items_equal(py_items_of(self)[index], py_items_of(other)[index])) {
        index++;
    }
    if (index >= py_count_of(self) || index >= py_count_of(other)) {
        int64_t surplus = py_count_of(self) - py_count_of(other);
        return py_bool(py_order_satisfies((surplus > 0) - (surplus < 0), how));
    }
    if (is_equality) {
        return py_bool(how == NOT_EQUAL);
    }
    return py_compare(py_items_of(self)[index], py_items_of(other)[index], how);
}

void py_append_items(Builder* out, Value sequence) {
    for (int64_t index = 0; index < py_count_of(sequence); index++) {
        if (index > 0) {
            py_append_utf8(out, ", ");
        }
        py_append_repr(out, py_items_of(sequence)[index]);
    }
}

Value py_new_sequence_iterator(Type* type, Value sequence, int64_t index) {
    SequenceIterator* iterator = py_new(type, sizeof(SequenceIterator));
    iterator->sequence = sequence;
    iterator->index = index;
    return VALUE_OF(iterator);
}

// The caller fills it in.
static Value new_sequence_like(Value model, int64_t count) {
    if (py_is_a(model, &py_list_type)) {
        return VALUE_OF(py_new_list(count));
    }
    return count == 0 ? py_tuple(0, NULL) : VALUE_OF(py_new_tuple(count));
}

static Value concatenate_sequences(Value left, Value right) {
    if (!py_is_a(right, AS(Object, left)->type)) {
        py_fail(&py_type_error, "can only concatenate %T (not \"%T\") to %T", left, right, left);
    }
    int64_t left_count = py_count_of(left);
    int64_t right_count = py_count_of(right);
    if ((left_count == 0 || right_count == 0) && py_is_a(left, &py_tuple_type)) {
        return left_count == 0 ? right : left;
    }
    Value joined = new_sequence_like(left, left_count + right_count);
    py_copy_items(py_items_of(joined), py_items_of(left), left_count);
    py_copy_items(py_items_of(joined) + left_count, py_items_of(right), right_count);
    return joined;
}

static Value repeat_sequence(Value sequence, Value factor) {
    int64_t times = py_untag(factor);
    if (!py_is_small(factor)) {
        Value integer = py_as_int(factor);
        if (integer == ABSENT) {
            py_fail(&py_type_error, "can't multiply sequence by non-int of type '%T'", factor);
        }
        times = index_sized(integer, factor, &py_overflow_error);
    }
    int64_t count = py_count_of(sequence);
    if (times == 1 && py_is_a(sequence, &py_tuple_type)) {
        return sequence;
    }
    if (times <= 0 || count == 0) {
        return new_sequence_like(sequence, 0);
    }
    bool is_too_long = (double)count * (double)times > (double)TOO_MANY_ITEMS;
    int64_t total = is_too_long ? TOO_MANY_ITEMS : count * times;
    Value repeated = new_sequence_like(sequence, total);
    Value* items = py_items_of(repeated);
    if (count == 1) {
        Value only = py_items_of(sequence)[0];
        for (int64_t index = 0; index < total; index++) {
            items[index] = only;
        }
        return repeated;
    }
    py_copy_items(items, py_items_of(sequence), count);
    for (int64_t done = count; done < total; done *= 2) {
        py_copy_items(items + done, items, done < total - done ? done : total - done);
    }
    return repeated;
}

Value py_sequence_binary(Operator op, Value left, Value right, bool is_in_place) {
    bool changes_list = is_in_place && py_is_a(left, &py_list_type);
    if (op == ADD && changes_list) {
        py_list_extend(left, right);
        return left;
    }
    if (op == ADD && py_is_list_or_tuple(left)) {
        return concatenate_sequences(left, right);
    }
    if (op != MULTIPLY) {
        return PY_NOT_IMPLEMENTED;
    }
    if (changes_list) {
        py_list_set_slice(left, PY_NONE, PY_NONE, PY_NONE, repeat_sequence(left, right));
        return left;
    }
    return py_is_list_or_tuple(left) ? repeat_sequence(left, right) : repeat_sequence(right, left);
}
