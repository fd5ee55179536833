// tuple.

#include "sequences.h"

// A tuple's hash is xxHash64's rounds over those of its items, with CPython's ending.
#define XXHASH_PRIME_1 UINT64_C(11400714785074694791)
#define XXHASH_PRIME_2 UINT64_C(14029467366897019727)
#define XXHASH_PRIME_5 UINT64_C(2870177450012600261)

// Python's recursion limit does not apply to hashing, but the C stack ends somewhere.
enum { DEEPEST_HASHED_TUPLE = 10000 };

static Tuple the_empty_tuple = {.type = &py_tuple_type};

Value py_tuple(int64_t count, const Value* items) {
    if (count == 0) {
        return VALUE_OF(&the_empty_tuple);
    }
    Tuple* tuple = py_new_tuple(count);
    py_copy_items(tuple->items, items, count);
    return VALUE_OF(tuple);
}

//: tuple(iterable=, /) -> tuple(items(iterable))
Value py_tuple_of(Value iterable) {
    if (iterable == ABSENT) {
        return py_tuple(0, NULL);
    }
    if (py_is_a(iterable, &py_tuple_type)) {
        return iterable;
    }
    const List* list = AS(List, py_as_sequence(iterable));
    return py_tuple(list->count, list->items);
}

//: tuple.index(self, item, start=, stop=, /) -> int
int64_t py_tuple_index(Value self, Value item, Value start, Value stop) {
    int64_t index = py_sequence_index(self, item, start, stop);
    if (index < 0) {
        py_fail(&py_value_error, "tuple.index(x): x not in tuple");
    }
    return index;
}

static int64_t hash_nested_tuple(const Tuple* tuple, int depth) {
    if (UNLIKELY(depth > DEEPEST_HASHED_TUPLE)) {
        py_fail(&py_recursion_error, "maximum recursion depth exceeded while hashing a tuple");
    }
    uint64_t hash = XXHASH_PRIME_5;
    for (int64_t index = 0; index < tuple->count; index++) {
        Value item = tuple->items[index];
        int64_t part = py_untag(item);
        if (py_plain_index(item) >= OWN_HASH_LIMIT) {
            part = py_is_a(item, &py_tuple_type) ? hash_nested_tuple(AS(Tuple, item), depth + 1)
                                                 : py_hash_item(item);
        }
        hash += (uint64_t)part * XXHASH_PRIME_2;
        hash = (hash << 31 | hash >> 33) * XXHASH_PRIME_1;
    }
    hash += (uint64_t)tuple->count ^ XXHASH_PRIME_5 ^ 3527539;
    return (int64_t)hash == REMOVED_HASH ? 1546275796 : (int64_t)hash;
}

int64_t py_hash_tuple(Value self) {
    return hash_nested_tuple(AS(Tuple, self), 0);
}

static void tuple_repr(Builder* out, Value self) {
    if (!py_begin_repr(self)) {
        py_append_utf8(out, "(...)");
        return;
    }
    py_append_character(out, '(');
    py_append_items(out, self);
    py_append_utf8(out, AS(Tuple, self)->count == 1 ? ",)" : ")");
    py_end_repr();
}

static Value tuple_get_item(Value self, Value key) {
    if (py_is_a(key, &py_slice_type)) {
        const Slice* slice = AS(Slice, key);
        return py_tuple_get_slice(self, slice->start, slice->stop, slice->step);
    }
    int64_t index = py_sequence_position(self, key);
    if (index < 0 || index >= AS(Tuple, self)->count) {
        py_fail(&py_index_error, "tuple index out of range");
    }
    return AS(Tuple, self)->items[index];
}

static Value tuple_iterator_next(Value self) {
    SequenceIterator* iterator = AS(SequenceIterator, self);
    const Tuple* tuple = AS(Tuple, iterator->sequence);
    return iterator->index < tuple->count ? tuple->items[iterator->index++] : ABSENT;
}

//: class tuple_iterator hidden
Type py_tuple_iterator_type = {
    .type = &py_type_type,
    .name = "tuple_iterator",
    .next = tuple_iterator_next,
};

static Value tuple_iterate(Value self) {
    return py_new_sequence_iterator(&py_tuple_iterator_type, self, 0);
}

//: class tuple
Type py_tuple_type = {
    .type = &py_type_type,
    .name = "tuple",
    .repr = tuple_repr,
    .hash = py_hash_tuple,
    .compare = py_sequence_compare,
    .length = py_sequence_length,
    .contains = py_sequence_contains,
    .get_item = tuple_get_item,
    .iterate = tuple_iterate,
    .reversed = py_reverse_by_index,
};
