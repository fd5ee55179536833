// A set is one hash table, and its order is that of the table. Programs print sets of numbers, so
// every choice of slot, of size, and of the operand to walk is the one that CPython makes.

#pragma once

#include "items.h"

// Without an item, a slot is unused if its hash is 0, and vacated if it is REMOVED_HASH.
typedef struct {
    Value item;
    int64_t hash;
} SetSlot;

typedef struct {
    Type* type;
    int64_t count;
    SetSlot* slots;
    uint64_t mask;     // The number of slots, less one.
    int64_t touched;   // The slots that are taken or vacated.
    uint64_t next_pop; // Where `pop` goes on searching.
    int64_t hash;      // Of a frozenset: 0 until it is first asked for.
} Set;

static inline bool py_is_any_set(Value value) {
    return py_is_a(value, &py_set_type) || py_is_a(value, &py_frozenset_type);
}

// The first taken slot at or after `*position`, which moves past it. Null at the end.
static inline SetSlot* py_set_advance(const Set* set, uint64_t* position) {
    for (uint64_t index = *position; index <= set->mask; index++) {
        if (set->slots[index].item != ABSENT) {
            *position = index + 1;
            return &set->slots[index];
        }
    }
    return NULL;
}

Set* py_new_set_of_type(Type* type, Value iterable); // ABSENT gives an empty one.
Value py_set_of(Value iterable);
void py_set_clear(Value self);
bool py_set_has(Set* set, Value item, int64_t hash);
void py_set_insert(Set* set, Value item, int64_t hash);
bool py_set_delete(Set* set, Value item, int64_t hash); // False if it was not there.
void py_set_tidy(Set* set);                             // After many deletions.

Value py_set_intersect(Value self, Value other);
bool py_set_issubset(Value self, Value other);

// As `|=`, `&=`, `-=` or `^=`, with any iterable.
void py_set_change(Operator op, Value self, Value other);

bool py_is_set_view(Value value); // A dict's keys or items.
Value py_view_binary(Operator op, Value left, Value right);
