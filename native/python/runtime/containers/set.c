// set and frozenset: the classes.

#include "set.h"
#include "sequences.h"

typedef struct {
    Type* type;
    const Set* set; // Null once it has ended.
    uint64_t position;
    int64_t expected_count;
} SetIterator;

Value py_new_set(void) {
    return py_set_of(ABSENT);
}

//: set(iterable=, /) -> set(items(iterable))
Value py_set_of(Value iterable) {
    return VALUE_OF(py_new_set_of_type(&py_set_type, iterable));
}

//: frozenset(iterable=, /) -> set(items(iterable))
Value py_frozenset_of(Value iterable) {
    if (iterable != ABSENT && py_is_a(iterable, &py_frozenset_type)) {
        return iterable;
    }
    return VALUE_OF(py_new_set_of_type(&py_frozenset_type, iterable));
}

//: set.copy(self, /) -> set(items(self))
//: frozenset.copy(self, /) -> set(items(self))
Value py_set_copy(Value self) {
    return py_is_a(self, &py_set_type) ? py_set_of(self) : self;
}

// CPython's, which does not depend on the order.
static int64_t hash_set_items(Value self) {
    const Set* set = AS(Set, self);
    uint64_t hash = (uint64_t)(set->count + 1) * 1927868237;
    uint64_t position = 0;
    for (const SetSlot* slot; (slot = py_set_advance(set, &position)) != NULL;) {
        uint64_t part = (uint64_t)slot->hash;
        hash ^= (part ^ part << 16 ^ 89869747) * UINT64_C(3644798167);
    }
    hash ^= hash >> 11 ^ hash >> 25;
    hash = hash * 69069 + 907133923;
    return (int64_t)hash == REMOVED_HASH ? 590923713 : (int64_t)hash;
}

static int64_t frozenset_hash(Value self) {
    if (AS(Set, self)->hash == 0) {
        AS(Set, self)->hash = hash_set_items(self);
    }
    return AS(Set, self)->hash;
}

// A set may be sought in another, as the frozenset that it equals.
static inline int64_t hash_of_sought(Value item) {
    return UNLIKELY(py_is_a(item, &py_set_type)) ? hash_set_items(item) : py_hash_item(item);
}

bool py_set_contains(Value self, Value item) {
    return py_set_has(AS(Set, self), item, hash_of_sought(item));
}

//: set.discard(self, item, /) -> None
void py_set_discard(Value self, Value item) {
    py_set_delete(AS(Set, self), item, hash_of_sought(item));
}

//: set.remove(self, item, /) -> None
void py_set_remove(Value self, Value item) {
    if (!py_set_delete(AS(Set, self), item, hash_of_sought(item))) {
        py_fail_with(&py_key_error, item);
    }
}

static void set_repr(Builder* out, Value self) {
    if (AS(Set, self)->count == 0) {
        py_append_format(out, "%T()", self);
        return;
    }
    if (!py_begin_repr(self)) {
        py_append_format(out, "%T(...)", self);
        return;
    }
    bool is_frozen = py_is_a(self, &py_frozenset_type);
    py_append_utf8(out, is_frozen ? "frozenset({" : "{");
    py_append_items(out, py_list_of(self));
    py_append_utf8(out, is_frozen ? "})" : "}");
    py_end_repr();
}

static Value set_compare(Value self, Value other, Comparison how) {
    if (!py_is_any_set(other)) {
        return PY_NOT_IMPLEMENTED;
    }
    int64_t surplus = AS(Set, self)->count - AS(Set, other)->count;
    bool holds = py_order_satisfies((surplus > 0) - (surplus < 0), how == NOT_EQUAL ? EQUAL : how);
    if (holds) {
        holds = how == GREATER || how == GREATER_EQUAL ? py_set_issubset(other, self)
                                                       : py_set_issubset(self, other);
    }
    return py_bool(holds != (how == NOT_EQUAL));
}

static int64_t set_length(Value self) {
    return AS(Set, self)->count;
}

static Value set_iterator_next(Value self) {
    SetIterator* iterator = AS(SetIterator, self);
    if (UNLIKELY(iterator->set == NULL)) {
        return ABSENT;
    }
    if (UNLIKELY(iterator->set->count != iterator->expected_count)) {
        iterator->expected_count = -1; // It fails again, even if the size is put back.
        py_fail(&py_runtime_error, "Set changed size during iteration");
    }
    const SetSlot* slot = py_set_advance(iterator->set, &iterator->position);
    if (slot == NULL) {
        iterator->set = NULL;
        return ABSENT;
    }
    return slot->item;
}

//: class set_iterator hidden
Type py_set_iterator_type = {
    .type = &py_type_type,
    .name = "set_iterator",
    .next = set_iterator_next,
};

static Value set_iterate(Value self) {
    SetIterator* iterator = py_new(&py_set_iterator_type, sizeof(SetIterator));
    iterator->set = AS(Set, self);
    iterator->expected_count = AS(Set, self)->count;
    return VALUE_OF(iterator);
}

//: class set
Type py_set_type = {
    .type = &py_type_type,
    .name = "set",
    .repr = set_repr,
    .hash = py_refuse_hash,
    .compare = set_compare,
    .length = set_length,
    .contains = py_set_contains,
    .iterate = set_iterate,
};

//: class frozenset
Type py_frozenset_type = {
    .type = &py_type_type,
    .name = "frozenset",
    .repr = set_repr,
    .hash = frozenset_hash,
    .compare = set_compare,
    .length = set_length,
    .contains = py_set_contains,
    .iterate = set_iterate,
};
