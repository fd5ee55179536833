// Finding, adding and removing a dict's entries. The table is rebuilt at the same moments as
// CPython's, which shows when a loop both removes and adds keys.

#include "dict.h"

#include <string.h>

enum { FEWEST_DICT_SLOTS = 8 };

// The table of every dict that has had no entry. Having no room, it is never written to.
static int32_t no_dict_slots[1];

//: dict.clear(self, /) -> None
void py_dict_clear(Value self) {
    *AS(Dict, self) = (Dict){.type = &py_dict_type, .slots = no_dict_slots};
}

Value py_new_dict(void) {
    Dict* dict = py_new(&py_dict_type, sizeof(Dict));
    dict->slots = no_dict_slots;
    return VALUE_OF(dict);
}

// `unused_bits` starts as the hash, so that in time all of it has a say.
static inline uint64_t next_dict_slot(const Dict* dict, uint64_t slot, uint64_t* unused_bits) {
    *unused_bits >>= 5;
    return (slot * 5 + 1 + *unused_bits) & dict->mask;
}

DictEntry* py_dict_lookup(Dict* dict, Value key, int64_t hash) {
    uint64_t unused_bits = (uint64_t)hash;
    uint64_t slot = unused_bits & dict->mask;
    for (int64_t number = dict->slots[slot]; number != UNUSED_SLOT; number = dict->slots[slot]) {
        if (LIKELY(number != VACATED_SLOT) && dict->entries[number - 1].hash == hash) {
            DictEntry* entries = dict->entries;
            DictEntry* entry = &entries[number - 1];
            Value candidate = entry->key;
            if (candidate == key) {
                return entry;
            }
            bool is_equal = py_objects_equal(candidate, key);
            if (UNLIKELY(dict->entries != entries || entry->key != candidate)) {
                // The comparison changed the dict, so the search starts again.
                unused_bits = (uint64_t)hash;
                slot = unused_bits & dict->mask;
                continue;
            }
            if (is_equal) {
                return entry;
            }
        }
        slot = next_dict_slot(dict, slot, &unused_bits);
    }
    return NULL;
}

// A str among strs: nothing of the program's runs.
static inline DictEntry* find_text_entry(Dict* dict, Value key, int64_t hash) {
    uint64_t unused_bits = (uint64_t)hash;
    uint64_t slot = unused_bits & dict->mask;
    for (int64_t number = dict->slots[slot]; number != UNUSED_SLOT; number = dict->slots[slot]) {
        if (LIKELY(number != VACATED_SLOT)) {
            DictEntry* entry = &dict->entries[number - 1];
            if (entry->hash == hash && py_str_equal(entry->key, key)) {
                dict->recent_key = key;
                dict->recent_entry = entry;
                return entry;
            }
        }
        slot = next_dict_slot(dict, slot, &unused_bits);
    }
    return NULL;
}

// Most other searches end at their first slot, with the very same key.
static inline DictEntry* find_dict_entry(Dict* dict, Value key, int64_t hash) {
    if (dict->has_only_text && py_is_str(key)) {
        return find_text_entry(dict, key, hash);
    }
    int64_t number = dict->slots[(uint64_t)hash & dict->mask];
    if (number > 0 && dict->entries[number - 1].key == key) {
        return &dict->entries[number - 1];
    }
    return number == UNUSED_SLOT ? NULL : py_dict_lookup(dict, key, hash);
}

// The key is not there, and there is room.
static inline void append_dict_entry(Dict* dict, Value key, int64_t hash, Value value) {
    uint64_t unused_bits = (uint64_t)hash;
    uint64_t slot = unused_bits & dict->mask;
    while (dict->slots[slot] > 0) {
        slot = next_dict_slot(dict, slot, &unused_bits);
    }
    DictEntry* entry = &dict->entries[dict->entry_count++];
    entry->hash = hash;
    entry->key = key;
    entry->value = value;
    dict->slots[slot] = (int32_t)dict->entry_count;
    dict->count++;
    dict->room--;
}

static int64_t dict_capacity(uint64_t slot_count) {
    return (int64_t)(slot_count * 2 / 3);
}

static void rebuild_dict(Dict* dict, int64_t least_slots, bool adds_only_text) {
    uint64_t slot_count = FEWEST_DICT_SLOTS;
    while (slot_count < ((uint64_t)least_slots | FEWEST_DICT_SLOTS)) {
        slot_count *= 2;
    }
    Dict rebuilt = {.type = &py_dict_type, .mask = slot_count - 1};
    rebuilt.has_only_text = adds_only_text && (dict->has_only_text || dict->entries == NULL);
    rebuilt.room = dict_capacity(slot_count);
    if (rebuilt.room > INT32_MAX) {
        py_fail(&py_memory_error, "too many keys for a dict");
    }
    rebuilt.entries = py_allocate((size_t)rebuilt.room * sizeof(DictEntry));
    rebuilt.slots = py_allocate_plain(slot_count * sizeof(int32_t));
    for (int64_t index = 0; index < dict->entry_count; index++) {
        const DictEntry* entry = &dict->entries[index];
        if (entry->key != ABSENT) {
            append_dict_entry(&rebuilt, entry->key, entry->hash, entry->value);
        }
    }
    *dict = rebuilt;
}

static void insert_dict_entry(Dict* dict, Value key, int64_t hash, Value value) {
    if (UNLIKELY(dict->room == 0 || (dict->has_only_text && !py_is_str(key)))) {
        rebuild_dict(dict, dict->count * 3, py_is_str(key));
    }
    append_dict_entry(dict, key, hash, value);
}

void py_dict_store(Dict* dict, Value key, int64_t hash, Value value) {
    DictEntry* entry = find_dict_entry(dict, key, hash);
    if (entry != NULL) {
        entry->value = value;
    } else {
        insert_dict_entry(dict, key, hash, value);
    }
}

void py_dict_remove_entry(Dict* dict, DictEntry* entry) {
    int64_t number = entry - dict->entries + 1;
    uint64_t unused_bits = (uint64_t)entry->hash;
    uint64_t slot = unused_bits & dict->mask;
    while (dict->slots[slot] != number) {
        slot = next_dict_slot(dict, slot, &unused_bits);
    }
    dict->slots[slot] = VACATED_SLOT;
    entry->key = ABSENT;
    entry->value = ABSENT;
    dict->recent_key = ABSENT;
    dict->count--;
}

// It has had no entry removed, and the table is not much larger than they need.
static bool is_dict_compact(const Dict* dict) {
    return dict->count == dict->entry_count &&
           (dict->mask < FEWEST_DICT_SLOTS || dict->count > dict_capacity((dict->mask + 1) / 2));
}

static void clone_dict_table(Dict* dict, const Dict* source) {
    Dict clone = *source;
    clone.recent_key = ABSENT;
    clone.recent_entry = NULL;
    size_t size_of_slots = (source->mask + 1) * sizeof(int32_t);
    clone.entries = py_allocate((size_t)(source->count + source->room) * sizeof(DictEntry));
    clone.slots = py_allocate_plain(size_of_slots);
    memcpy(clone.entries, source->entries, (size_t)source->count * sizeof(DictEntry));
    memcpy(clone.slots, source->slots, size_of_slots);
    *dict = clone;
}

void py_dict_add_dict(Dict* dict, const Dict* other) {
    if (dict == other || other->count == 0) {
        return;
    }
    if (dict->count == 0 && is_dict_compact(other)) {
        clone_dict_table(dict, other);
        return;
    }
    if (dict_capacity(dict->mask + 1) < other->count) {
        rebuild_dict(dict, ((dict->count + other->count) * 3 + 1) / 2, other->has_only_text);
    }
    int64_t entry_count = other->entry_count;
    int64_t position = 0;
    for (const DictEntry* entry; (entry = py_dict_advance(other, &position)) != NULL;) {
        py_dict_store(dict, entry->key, entry->hash, entry->value);
        if (other->entry_count != entry_count) {
            py_fail(&py_runtime_error, "dict mutated during update");
        }
    }
}

Value py_dict_find(Value dict, Value key) {
    const DictEntry* entry = find_dict_entry(AS(Dict, dict), key, py_hash_item(key));
    return entry != NULL ? entry->value : ABSENT;
}

Value py_dict_get_item(Value dict, Value key) {
    const DictEntry* entry = find_dict_entry(AS(Dict, dict), key, py_hash_item(key));
    if (UNLIKELY(entry == NULL)) {
        py_fail_with(&py_key_error, key);
    }
    return entry->value;
}

static NOT_INLINED void set_or_delete_in_dict(Value dict, Value key, Value value) {
    int64_t hash = py_hash_item(key);
    DictEntry* entry = find_dict_entry(AS(Dict, dict), key, hash);
    if (UNLIKELY(value == ABSENT)) {
        if (entry == NULL) {
            py_fail_with(&py_key_error, key);
        }
        py_dict_remove_entry(AS(Dict, dict), entry);
    } else if (entry != NULL) {
        entry->value = value;
    } else {
        insert_dict_entry(AS(Dict, dict), key, hash, value);
    }
}

void py_dict_set_item(Value dict, Value key, Value value) {
    if (key == AS(Dict, dict)->recent_key && value != ABSENT) {
        AS(Dict, dict)->recent_entry->value = value;
    } else {
        set_or_delete_in_dict(dict, key, value);
    }
}

//: dict.setdefault(self, key, default=, /) -> values(self) | store(self, key)
//: | storevalue(self, default | unless(default, None)) | default | unless(default, None)
Value py_dict_setdefault(Value self, Value key, Value fallback) {
    int64_t hash = py_hash_item(key);
    const DictEntry* entry = find_dict_entry(AS(Dict, self), key, hash);
    if (entry != NULL) {
        return entry->value;
    }
    Value value = fallback == ABSENT ? PY_NONE : fallback;
    insert_dict_entry(AS(Dict, self), key, hash, value);
    return value;
}

bool py_dict_next_entry(Value dict, int64_t* position, Value* key, Value* value) {
    const DictEntry* entry = py_dict_advance(AS(Dict, dict), position);
    if (entry == NULL) {
        return false;
    }
    *key = entry->key;
    *value = entry->value;
    return true;
}
