// What list and tuple share. Both begin with their count.

#pragma once

#include "items.h"

#include <string.h>

// No allocator has room for so many items, yet their size does not overflow.
#define TOO_MANY_ITEMS ((int64_t)1 << 56)

enum {
    MOST_EMBEDDED_ITEMS = (LARGEST_FINE_SIZE - sizeof(List)) / sizeof(Value),
    MOST_ITEMS_MOVED_SINGLY = 16
};

typedef struct {
    Type* type;
    Value start;
    Value stop;
    Value step;
} Slice;

typedef struct {
    Type* type;
    Value sequence;
    int64_t index;
} SequenceIterator;

static inline bool py_is_list_or_tuple(Value value) {
    return py_is_a(value, &py_list_type) || py_is_a(value, &py_tuple_type);
}

// A list's count and items must be read again after anything that may run the program's code.
static inline int64_t py_count_of(Value sequence) {
    return AS(Object, sequence)->type == &py_list_type ? AS(List, sequence)->count
                                                       : AS(Tuple, sequence)->count;
}

static inline Value* py_items_of(Value sequence) {
    return AS(Object, sequence)->type == &py_list_type ? AS(List, sequence)->items
                                                       : AS(Tuple, sequence)->items;
}

// If the two overlap, `target` must be the lower.
static inline void py_copy_items(Value* target, const Value* source, int64_t count) {
    if (count > MOST_ITEMS_MOVED_SINGLY) {
        memmove(target, source, (size_t)count * sizeof(Value));
        return;
    }
    for (int64_t index = 0; index < count; index++) {
        target[index] = source[index];
    }
}

static inline void py_reverse_items(Value* items, int64_t first, int64_t last) {
    for (; first < last; first++, last--) {
        Value item = items[first];
        items[first] = items[last];
        items[last] = item;
    }
}

List* py_new_long_list(int64_t count);

// The caller fills it in. A short one has its items in the same block.
static inline List* py_new_list(int64_t count) {
    if (UNLIKELY(count > MOST_EMBEDDED_ITEMS)) {
        return py_new_long_list(count);
    }
    int64_t capacity = count == 0 ? 4 : (count + 1) & ~(int64_t)1;
    List* list = py_new(&py_list_type, sizeof(List) + (size_t)capacity * sizeof(Value));
    list->count = count;
    list->items = (Value*)(list + 1);
    list->capacity = capacity;
    return list;
}

void py_shorten_list(List* list, int64_t count);
Value py_list_get_slice(Value self, Value start, Value stop, Value step);
void py_list_set_slice(Value self, Value start, Value stop, Value step, Value items);
Value py_tuple_get_slice(Value self, Value start, Value stop, Value step);

// Past any count, unless the bound is None or a small int that is not negative.
static inline uint64_t py_plain_bound(Value bound, int64_t usual) {
    return bound == PY_NONE ? (uint64_t)usual : py_plain_index(bound);
}

// `target[start:stop] = source[from:to:step]` for two lists. A part is reversed where it is.
static inline void py_assign_list_slice(Value target, Value start, Value stop, Value source,
                                        Value from, Value to, Value step) {
    const List* list = AS(List, target);
    uint64_t first = py_plain_bound(start, 0);
    uint64_t last = py_plain_bound(stop, list->count) - 1;
    if (LIKELY(step == SMALL(-1) && source == target && last < (uint64_t)list->count &&
               first <= last && py_plain_bound(from, list->count - 1) == last &&
               to == (first == 0 ? PY_NONE : start - 2))) {
        py_reverse_items(list->items, (int64_t)first, (int64_t)last);
    } else {
        py_list_set_slice(target, start, stop, PY_NONE, py_list_get_slice(source, from, to, step));
    }
}

// A list or a tuple as it is, and anything else as a new list.
Value py_as_sequence(Value iterable);

// The index that a key other than a slice stands for, counted from the start. It may be outside.
int64_t py_sequence_position(Value sequence, Value key);

// The first index from `start` to before `stop` that has the item, or -1.
int64_t py_sequence_find(Value sequence, Value item, int64_t start, int64_t stop);
int64_t py_sequence_index(Value sequence, Value item, Value start, Value stop);
bool py_sequence_contains(Value self, Value item);
int64_t py_sequence_length(Value self);
Value py_sequence_compare(Value self, Value other, Comparison how);
void py_append_items(Builder* out, Value sequence);
Value py_new_sequence_iterator(Type* type, Value sequence, int64_t index);

// A slice's start, stop and step as ints of any size, for a length of any size.
Value py_slice_indices(Value self, Value length);

// These raise TypeError where `py_as_int` gives ABSENT.
Value py_required_int(Value value);
Value py_slice_bound_as_int(Value bound);

bool py_fits_index(Value integer); // In 64 bits.
