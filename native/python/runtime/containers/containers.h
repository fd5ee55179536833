// list, tuple, dict, set, frozenset, range and slice.

#pragma once

#include "../core/errors.h"
#include "../core/protocols.h"

typedef struct {
    Type* type;
    int64_t count;
    Value* items;
    int64_t capacity;
} List;

typedef struct {
    Type* type;
    int64_t count;
    Value items[];
} Tuple;

extern Type py_list_type;
extern Type py_tuple_type;
extern Type py_dict_type;
extern Type py_set_type;
extern Type py_frozenset_type;
extern Type py_range_type;
extern Type py_slice_type;

// These copy the items.
Value py_list(int64_t count, const Value* items);
Value py_tuple(int64_t count, const Value* items);

// The caller fills it in.
static inline Tuple* py_new_tuple(int64_t count) {
    Tuple* tuple = py_new(&py_tuple_type, sizeof(Tuple) + (size_t)count * sizeof(Value));
    tuple->count = count;
    return tuple;
}

void py_grow_list(List* list, int64_t least_capacity);

//: list.append(self, item, /) -> None | store(self, item)
static inline void py_list_append(Value self, Value item) {
    List* list = AS(List, self);
    if (UNLIKELY(list->count == list->capacity)) {
        py_grow_list(list, list->count + 1);
    }
    list->items[list->count++] = item;
}

void py_list_extend(Value self, Value iterable);
Value py_list_of(Value iterable); // ABSENT gives an empty one, here and in the next.
Value py_tuple_of(Value iterable);

// A `reversed` object, for anything that has a length and items by index.
Value py_reverse_by_index(Value sequence);

// For `a, b = value`: its `count` items, or ValueError or TypeError. Read them before any store.
const Value* py_unpack_slowly(Value iterable, int count);
// For `a, *b, c = value`: the same, with a list after the first `before`.
const Value* py_unpack_starred(Value iterable, int before, int after);

// The bounds may be None. `py_get_slice` and `py_set_slice` take any container, and make no slice
// object for a list, a tuple or a str.
Value py_slice(Value start, Value stop, Value step);
Value py_get_slice(Value container, Value start, Value stop, Value step);
void py_set_slice(Value container, Value start, Value stop, Value step, Value items);

typedef struct {
    int64_t start;
    int64_t step;
    int64_t count;
} Span;

Span py_span(Value start, Value stop, Value step, int64_t length);
Span py_span_of_slice(Value slice, int64_t length);
Value py_str_span(Value text, Span span); // It is text/ that defines this.

Value py_new_dict(void);
Value py_dict_find(Value dict, Value key); // ABSENT if it is not there.
Value py_dict_get_item(Value dict, Value key);
void py_dict_set_item(Value dict, Value key, Value value); // ABSENT deletes.
void py_dict_merge(Value dict, Value mapping);             // For `{**mapping}`.

// Start with a position of 0.
bool py_dict_next_entry(Value dict, int64_t* position, Value* key, Value* value);

Value py_new_set(void);
void py_set_add(Value self, Value item);
bool py_set_contains(Value self, Value item);   // Of a frozenset too.
void py_set_add_all(Value set, Value iterable); // For `{*iterable}`.
Value py_frozenset_of(Value iterable);

// Each may give PY_NOT_IMPLEMENTED. One operand at least is of its kind.
Value py_sequence_binary(Operator op, Value left, Value right, bool is_in_place);
Value py_dict_binary(Operator op, Value left, Value right, bool is_in_place);
Value py_set_binary(Operator op, Value left, Value right, bool is_in_place);
bool py_is_set_like(Value value); // A set, a frozenset, or a dict's keys or items.
