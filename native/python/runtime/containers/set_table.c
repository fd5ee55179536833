// Finding, adding and removing a set's items.

#include "dict.h"
#include "set.h"

#include <string.h>

enum { FEWEST_SET_SLOTS = 8, NEIGHBOURS_PROBED = 9, LARGEST_QUADRUPLED_SET = 50000 };

// A search looks at a slot and its next neighbours, unless the table ends among them, then jumps.
typedef struct {
    uint64_t index;
    uint64_t first;
    uint64_t unused_bits;
} SetProbe;

static inline void start_set_probe(SetProbe* probe, int64_t hash, uint64_t mask) {
    probe->unused_bits = (uint64_t)hash;
    probe->first = (uint64_t)hash & mask;
    probe->index = probe->first;
}

static inline void advance_set_probe(SetProbe* probe, uint64_t mask) {
    uint64_t last = probe->first + NEIGHBOURS_PROBED;
    if (probe->index < last && last <= mask) {
        probe->index++;
        return;
    }
    probe->unused_bits >>= 5;
    probe->first = (probe->first * 5 + 1 + probe->unused_bits) & mask;
    probe->index = probe->first;
}

// The slot that has the item, or else the one that it should get: the last vacated one on the way,
// or the unused one that ends the search.
static SetSlot* search_set(Set* set, Value item, int64_t hash) {
    SetSlot* vacated = NULL;
    SetProbe probe;
    start_set_probe(&probe, hash, set->mask);
    for (;;) {
        SetSlot* slots = set->slots;
        SetSlot* slot = &slots[probe.index];
        Value candidate = slot->item;
        if (candidate == ABSENT) {
            if (slot->hash != REMOVED_HASH) {
                // A comparison may have filled the vacated slot since.
                return vacated != NULL && vacated->item == ABSENT ? vacated : slot;
            }
            vacated = slot;
        } else if (slot->hash == hash) {
            if (candidate == item) {
                return slot;
            }
            bool is_equal = py_objects_equal(candidate, item);
            if (UNLIKELY(set->slots != slots || slot->item != candidate)) {
                // The comparison changed the set, so the search starts again.
                vacated = NULL;
                start_set_probe(&probe, hash, set->mask);
                continue;
            }
            if (is_equal) {
                return slot;
            }
        }
        advance_set_probe(&probe, set->mask);
    }
}

// The target has no items yet, and no vacated slots.
static void spread_set_items(Set* target, const SetSlot* source, uint64_t source_mask) {
    SetSlot* slots = target->slots;
    uint64_t mask = target->mask;
    for (uint64_t index = 0; index <= source_mask; index++) {
        if (source[index].item != ABSENT) {
            SetProbe probe;
            start_set_probe(&probe, source[index].hash, mask);
            while (slots[probe.index].item != ABSENT) {
                advance_set_probe(&probe, mask);
            }
            slots[probe.index] = source[index];
        }
    }
}

// It gets more slots than `exceeded`.
static void resize_set(Set* set, int64_t exceeded) {
    uint64_t slot_count = FEWEST_SET_SLOTS;
    while (slot_count <= (uint64_t)exceeded) {
        slot_count *= 2;
    }
    const SetSlot* old_slots = set->slots;
    uint64_t old_mask = set->mask;
    set->slots = py_allocate(slot_count * sizeof(SetSlot));
    set->mask = slot_count - 1;
    set->touched = set->count;
    spread_set_items(set, old_slots, old_mask);
}

static void resize_set_generously(Set* set) {
    resize_set(set, set->count * (set->count > LARGEST_QUADRUPLED_SET ? 2 : 4));
}

static bool is_set_crowded(const Set* set, int64_t more) {
    return (uint64_t)(set->touched + more) * 5 >= set->mask * 3;
}

void py_set_tidy(Set* set) {
    if ((uint64_t)(set->touched - set->count) > set->mask / 4) {
        resize_set_generously(set);
    }
}

//: set.clear(self, /) -> None
void py_set_clear(Value self) {
    Set* set = AS(Set, self);
    set->slots = py_allocate(FEWEST_SET_SLOTS * sizeof(SetSlot));
    set->mask = FEWEST_SET_SLOTS - 1;
    set->count = 0;
    set->touched = 0;
}

bool py_set_has(Set* set, Value item, int64_t hash) {
    const SetSlot* first = &set->slots[(uint64_t)hash & set->mask];
    if (first->item == item && first->hash == hash) {
        return true;
    }
    return (first->item | first->hash) != 0 && search_set(set, item, hash)->item != ABSENT;
}

void py_set_insert(Set* set, Value item, int64_t hash) {
    SetSlot* slot = search_set(set, item, hash);
    if (slot->item != ABSENT) {
        return;
    }
    bool was_unused = slot->hash != REMOVED_HASH;
    slot->item = item;
    slot->hash = hash;
    set->count++;
    if (was_unused) {
        set->touched++;
        if (UNLIKELY(is_set_crowded(set, 0))) {
            resize_set_generously(set);
        }
    }
}

static void vacate_set_slot(Set* set, SetSlot* slot) {
    slot->item = ABSENT;
    slot->hash = REMOVED_HASH;
    set->count--;
}

bool py_set_delete(Set* set, Value item, int64_t hash) {
    SetSlot* slot = search_set(set, item, hash);
    if (slot->item == ABSENT) {
        return false;
    }
    vacate_set_slot(set, slot);
    return true;
}

//: set.pop(self, /) -> items(self)
Value py_set_pop(Value self) {
    Set* set = AS(Set, self);
    if (set->count == 0) {
        py_fail(&py_key_error, "pop from an empty set");
    }
    uint64_t index = set->next_pop & set->mask;
    while (set->slots[index].item == ABSENT) {
        index = (index + 1) & set->mask;
    }
    Value item = set->slots[index].item;
    vacate_set_slot(set, &set->slots[index]);
    set->next_pop = index + 1;
    return item;
}

//: set.add(self, item, /) -> None | store(self, item)
void py_set_add(Value self, Value item) {
    py_set_insert(AS(Set, self), item, py_hash_item(item));
}

static void reserve_in_set(Set* set, int64_t more) {
    if (is_set_crowded(set, more)) {
        resize_set(set, (set->count + more) * 2);
    }
}

static void add_set_to_set(Set* set, const Set* other) {
    if (set == other || other->count == 0) {
        return;
    }
    reserve_in_set(set, other->count);
    if (set->touched != 0) {
        uint64_t position = 0;
        for (const SetSlot* slot; (slot = py_set_advance(other, &position)) != NULL;) {
            py_set_insert(set, slot->item, slot->hash);
        }
        return;
    }
    if (set->mask == other->mask && other->touched == other->count) {
        memcpy(set->slots, other->slots, (set->mask + 1) * sizeof(SetSlot));
    } else {
        spread_set_items(set, other->slots, other->mask);
    }
    set->count = other->count;
    set->touched = other->count;
}

static void add_keys_to_set(Set* set, const Dict* dict) {
    reserve_in_set(set, dict->count);
    int64_t position = 0;
    for (const DictEntry* entry; (entry = py_dict_advance(dict, &position)) != NULL;) {
        py_set_insert(set, entry->key, entry->hash);
    }
}

void py_set_add_all(Value set, Value iterable) {
    if (py_is_any_set(iterable)) {
        add_set_to_set(AS(Set, set), AS(Set, iterable));
    } else if (py_is_a(iterable, &py_dict_type)) {
        add_keys_to_set(AS(Set, set), AS(Dict, iterable));
    } else {
        Value iterator = py_iterate(iterable);
        for (Value item = py_next(iterator); item != ABSENT; item = py_next(iterator)) {
            py_set_add(set, item);
        }
    }
}

Set* py_new_set_of_type(Type* type, Value iterable) {
    Set* set = py_new(type, sizeof(Set));
    py_set_clear(VALUE_OF(set));
    if (iterable != ABSENT) {
        py_set_add_all(VALUE_OF(set), iterable);
    }
    return set;
}
