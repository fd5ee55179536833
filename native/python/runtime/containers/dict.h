// A dict is an array of entries in the order of insertion, and a hash table of their numbers.

#pragma once

#include "items.h"

typedef struct {
    int64_t hash;
    Value key; // ABSENT if it was removed.
    Value value;
} DictEntry;

typedef struct {
    Type* type;
    int64_t count;
    DictEntry* entries;
    int32_t* slots;      // An entry's index plus one, or else UNUSED_SLOT or VACATED_SLOT.
    uint64_t mask;       // The number of slots, less one.
    int64_t entry_count; // With the removed ones.
    int64_t room;        // Insertions left until the table is rebuilt.
    bool has_only_text;  // As its keys. CPython rebuilds the table for the first other key.

    // The str that was last found, and where: `d[key] = d[key] + 1` searches only once.
    Value recent_key;
    DictEntry* recent_entry;
} Dict;

enum { UNUSED_SLOT = 0, VACATED_SLOT = -1 };

// What `keys`, `values` and `items` give.
typedef struct {
    Type* type;
    Value dict;
} DictView;

extern Type py_dict_keys_type;
extern Type py_dict_items_type;

// Null if there is none. It is valid until the program's code next runs.
DictEntry* py_dict_lookup(Dict* dict, Value key, int64_t hash);
void py_dict_store(Dict* dict, Value key, int64_t hash, Value value);
void py_dict_remove_entry(Dict* dict, DictEntry* entry);
void py_dict_add_dict(Dict* dict, const Dict* other);

// The first entry at or after `*position`, which moves past it. Null at the end.
static inline DictEntry* py_dict_advance(const Dict* dict, int64_t* position) {
    while (*position < dict->entry_count) {
        DictEntry* entry = &dict->entries[(*position)++];
        if (LIKELY(entry->key != ABSENT)) {
            return entry;
        }
    }
    return NULL;
}

Value py_dict_copy(Value self);
Value py_dict_items(Value self);
Value py_dict_iterate_keys(Value self);
Value py_dict_iterate_values(Value self);
Value py_dict_iterate_items(Value self);
Value py_dict_reverse_keys(Value self);
Value py_dict_reverse_values(Value self);
Value py_dict_reverse_items(Value self);
