// Union, intersection, difference and inclusion of sets. A result has the type of the first
// operand.

#include "dict.h"
#include "set.h"

// Goes through any iterable, with the hashes that a set has already.
typedef struct {
    const Set* set;
    uint64_t position;
    Value iterator;
    Value item;
    int64_t hash;
} HashedWalk;

static HashedWalk walk_hashed(Value iterable) {
    if (py_is_any_set(iterable)) {
        return (HashedWalk){.set = AS(Set, iterable)};
    }
    return (HashedWalk){.iterator = py_iterate(iterable)};
}

static inline bool next_hashed(HashedWalk* walk) {
    if (walk->set != NULL) {
        const SetSlot* slot = py_set_advance(walk->set, &walk->position);
        if (slot == NULL) {
            return false;
        }
        walk->item = slot->item;
        walk->hash = slot->hash;
        return true;
    }
    walk->item = py_next(walk->iterator);
    if (walk->item == ABSENT) {
        return false;
    }
    walk->hash = py_hash_item(walk->item);
    return true;
}

static Value new_set_like(Value model, Value iterable) {
    return VALUE_OF(py_new_set_of_type(AS(Set, model)->type, iterable));
}

static bool is_larger_set(Value other, Value set) {
    return py_is_any_set(other) && AS(Set, other)->count > AS(Set, set)->count;
}

// Every item is in the set, or none is.
static bool are_all_in_set(Value iterable, Value set, bool expected) {
    for (HashedWalk walk = walk_hashed(iterable); next_hashed(&walk);) {
        if (py_set_has(AS(Set, set), walk.item, walk.hash) != expected) {
            return false;
        }
    }
    return true;
}

Value py_set_intersect(Value self, Value other) {
    if (self == other) {
        return new_set_like(self, self);
    }
    Set* result = AS(Set, new_set_like(self, ABSENT));
    bool walks_self = is_larger_set(other, self);
    Set* searched = AS(Set, walks_self ? other : self);
    for (HashedWalk walk = walk_hashed(walks_self ? self : other); next_hashed(&walk);) {
        if (py_set_has(searched, walk.item, walk.hash)) {
            py_set_insert(result, walk.item, walk.hash);
            if (result->count >= searched->count) {
                break;
            }
        }
    }
    return VALUE_OF(result);
}

static void adopt_set_table(Value self, Value donor) {
    uint64_t next_pop = AS(Set, self)->next_pop;
    *AS(Set, self) = *AS(Set, donor);
    AS(Set, self)->next_pop = next_pop;
}

static void remove_all_from_set(Value self, Value other) {
    Set* set = AS(Set, self);
    if (py_is_any_set(other) && AS(Set, other)->count / 8 > set->count) {
        other = py_set_intersect(self, other);
    }
    for (HashedWalk walk = walk_hashed(other); next_hashed(&walk);) {
        py_set_delete(set, walk.item, walk.hash);
    }
    py_set_tidy(set);
}

static void toggle_all_in_set(Value self, Value other) {
    bool has_no_repeats = py_is_any_set(other) || py_is_a(other, &py_dict_type);
    HashedWalk walk = walk_hashed(has_no_repeats ? other : py_set_of(other));
    while (next_hashed(&walk)) {
        if (!py_set_delete(AS(Set, self), walk.item, walk.hash)) {
            py_set_insert(AS(Set, self), walk.item, walk.hash);
        }
    }
}

void py_set_change(Operator op, Value self, Value other) {
    if (op == BIT_OR) {
        py_set_add_all(self, other);
    } else if (op == BIT_AND) {
        adopt_set_table(self, py_set_intersect(self, other));
    } else if (self == other) {
        py_set_clear(self);
    } else if (op == SUBTRACT) {
        remove_all_from_set(self, other);
    } else {
        toggle_all_in_set(self, other);
    }
}

static Value subtract_from_set(Value self, Value other) {
    bool is_dict = py_is_a(other, &py_dict_type);
    if (!(is_dict || py_is_any_set(other)) || AS(Set, self)->count / 4 > py_length(other)) {
        Value copy = new_set_like(self, self);
        py_set_change(SUBTRACT, copy, other);
        return copy;
    }
    Value result = new_set_like(self, ABSENT);
    for (HashedWalk walk = walk_hashed(self); next_hashed(&walk);) {
        bool is_in_other = is_dict ? py_dict_lookup(AS(Dict, other), walk.item, walk.hash) != NULL
                                   : py_set_has(AS(Set, other), walk.item, walk.hash);
        if (!is_in_other) {
            py_set_insert(AS(Set, result), walk.item, walk.hash);
        }
    }
    return result;
}

static void change_set_by_each(Operator op, Value self, Value others, int64_t first) {
    for (int64_t index = first; index < AS(Tuple, others)->count; index++) {
        py_set_change(op, self, AS(Tuple, others)->items[index]);
    }
}

//: set.update(self, *others) -> None | store(self, items(items(others)))
void py_set_update(Value self, Value others) {
    change_set_by_each(BIT_OR, self, others, 0);
}

//: set.union(self, *others) -> set(items(self) | items(items(others)))
//: frozenset.union(self, *others) -> set(items(self) | items(items(others)))
Value py_set_union(Value self, Value others) {
    Value result = new_set_like(self, self);
    for (int64_t index = 0; index < AS(Tuple, others)->count; index++) {
        if (AS(Tuple, others)->items[index] != self) {
            py_set_add_all(result, AS(Tuple, others)->items[index]);
        }
    }
    return result;
}

//: set.intersection(self, *others) -> set(items(self) | items(items(others)))
//: frozenset.intersection(self, *others) -> set(items(self) | items(items(others)))
Value py_set_intersection(Value self, Value others) {
    const Tuple* operands = AS(Tuple, others);
    Value result = py_set_intersect(self, operands->count == 0 ? self : operands->items[0]);
    change_set_by_each(BIT_AND, result, others, 1);
    return result;
}

//: set.intersection_update(self, *others) -> None | store(self, items(items(others)))
void py_set_intersection_update(Value self, Value others) {
    adopt_set_table(self, py_set_intersection(self, others));
}

//: set.difference(self, *others) -> set(items(self))
//: frozenset.difference(self, *others) -> set(items(self))
Value py_set_difference(Value self, Value others) {
    if (AS(Tuple, others)->count == 0) {
        return new_set_like(self, self);
    }
    Value result = subtract_from_set(self, AS(Tuple, others)->items[0]);
    change_set_by_each(SUBTRACT, result, others, 1);
    return result;
}

//: set.difference_update(self, *others) -> None
void py_set_difference_update(Value self, Value others) {
    change_set_by_each(SUBTRACT, self, others, 0);
}

//: set.symmetric_difference(self, other, /) -> set(items(self) | items(other))
//: frozenset.symmetric_difference(self, other, /) -> set(items(self) | items(other))
Value py_set_symmetric_difference(Value self, Value other) {
    Value result = new_set_like(self, other);
    toggle_all_in_set(result, self);
    return result;
}

//: set.symmetric_difference_update(self, other, /) -> None | store(self, items(other))
void py_set_symmetric_difference_update(Value self, Value other) {
    py_set_change(BIT_XOR, self, other);
}

//: set.isdisjoint(self, other, /) -> bool
//: frozenset.isdisjoint(self, other, /) -> bool
bool py_set_isdisjoint(Value self, Value other) {
    return is_larger_set(other, self) ? are_all_in_set(self, other, false)
                                      : are_all_in_set(other, self, false);
}

//: set.issubset(self, other, /) -> bool
//: frozenset.issubset(self, other, /) -> bool
bool py_set_issubset(Value self, Value other) {
    if (!py_is_any_set(other)) {
        other = py_set_of(other);
    }
    return !is_larger_set(self, other) && are_all_in_set(self, other, true);
}

//: set.issuperset(self, other, /) -> bool
//: frozenset.issuperset(self, other, /) -> bool
bool py_set_issuperset(Value self, Value other) {
    return !is_larger_set(other, self) && are_all_in_set(other, self, true);
}

Value py_set_binary(Operator op, Value left, Value right, bool is_in_place) {
    if (op != BIT_OR && op != BIT_AND && op != BIT_XOR && op != SUBTRACT) {
        return PY_NOT_IMPLEMENTED;
    }
    if (py_is_set_view(left) || py_is_set_view(right)) {
        return py_view_binary(op, left, right);
    }
    if (!py_is_any_set(left) || !py_is_any_set(right)) {
        return PY_NOT_IMPLEMENTED;
    }
    if (is_in_place && py_is_a(left, &py_set_type)) {
        py_set_change(op, left, right);
        return left;
    }
    switch (op) {
    case BIT_OR:
        return py_set_union(left, py_tuple(1, &right));
    case BIT_AND:
        return py_set_intersect(left, right);
    case BIT_XOR:
        return py_set_symmetric_difference(left, right);
    default:
        return subtract_from_set(left, right);
    }
}
