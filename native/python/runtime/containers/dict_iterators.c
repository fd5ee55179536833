// Iterating over a dict's keys, values or items, in either direction.

#include "dict.h"

typedef struct {
    Type* type;
    const Dict* dict; // Null once it has ended.
    int64_t position;
    int64_t expected_count;
    int64_t remaining;
    bool is_backwards;
} DictIterator;

static Value new_dict_iterator(Type* type, Value dict, bool is_backwards) {
    DictIterator* iterator = py_new(type, sizeof(DictIterator));
    iterator->dict = AS(Dict, dict);
    iterator->position = is_backwards ? iterator->dict->entry_count : 0;
    iterator->expected_count = iterator->dict->count;
    iterator->remaining = iterator->dict->count;
    iterator->is_backwards = is_backwards;
    return VALUE_OF(iterator);
}

static const DictEntry* retreat_in_dict(const Dict* dict, int64_t* position) {
    if (*position > dict->entry_count) {
        *position = dict->entry_count;
    }
    while (*position > 0) {
        const DictEntry* entry = &dict->entries[--*position];
        if (entry->key != ABSENT) {
            return entry;
        }
    }
    return NULL;
}

// Null at the end.
static inline const DictEntry* step_through_dict(Value self) {
    DictIterator* iterator = AS(DictIterator, self);
    const Dict* dict = iterator->dict;
    if (UNLIKELY(dict == NULL)) {
        return NULL;
    }
    if (UNLIKELY(dict->count != iterator->expected_count)) {
        iterator->expected_count = -1; // It fails again, even if the size is put back.
        py_fail(&py_runtime_error, "dictionary changed size during iteration");
    }
    const DictEntry* entry = UNLIKELY(iterator->is_backwards)
                                 ? retreat_in_dict(dict, &iterator->position)
                                 : py_dict_advance(dict, &iterator->position);
    if (UNLIKELY(entry == NULL)) {
        iterator->dict = NULL;
    } else if (UNLIKELY(iterator->remaining-- == 0) && !iterator->is_backwards) {
        iterator->dict = NULL;
        py_fail(&py_runtime_error, "dictionary keys changed during iteration");
    }
    return entry;
}

static Value next_dict_key(Value self) {
    const DictEntry* entry = step_through_dict(self);
    return entry != NULL ? entry->key : ABSENT;
}

static Value next_dict_value(Value self) {
    const DictEntry* entry = step_through_dict(self);
    return entry != NULL ? entry->value : ABSENT;
}

static Value next_dict_item(Value self) {
    const DictEntry* entry = step_through_dict(self);
    return entry != NULL ? py_pair(entry->key, entry->value) : ABSENT;
}

//: class dict_keyiterator hidden
Type py_dict_key_iterator_type = {
    .type = &py_type_type,
    .name = "dict_keyiterator",
    .next = next_dict_key,
};

Value py_dict_iterate_keys(Value self) {
    return new_dict_iterator(&py_dict_key_iterator_type, self, false);
}

//: class dict_valueiterator hidden
Type py_dict_value_iterator_type = {
    .type = &py_type_type,
    .name = "dict_valueiterator",
    .next = next_dict_value,
};

Value py_dict_iterate_values(Value self) {
    return new_dict_iterator(&py_dict_value_iterator_type, self, false);
}

//: class dict_itemiterator hidden
Type py_dict_item_iterator_type = {
    .type = &py_type_type,
    .name = "dict_itemiterator",
    .next = next_dict_item,
};

Value py_dict_iterate_items(Value self) {
    return new_dict_iterator(&py_dict_item_iterator_type, self, false);
}

//: class dict_reversekeyiterator hidden
Type py_dict_reverse_key_iterator_type = {
    .type = &py_type_type,
    .name = "dict_reversekeyiterator",
    .next = next_dict_key,
};

Value py_dict_reverse_keys(Value self) {
    return new_dict_iterator(&py_dict_reverse_key_iterator_type, self, true);
}

//: class dict_reversevalueiterator hidden
Type py_dict_reverse_value_iterator_type = {
    .type = &py_type_type,
    .name = "dict_reversevalueiterator",
    .next = next_dict_value,
};

Value py_dict_reverse_values(Value self) {
    return new_dict_iterator(&py_dict_reverse_value_iterator_type, self, true);
}

//: class dict_reverseitemiterator hidden
Type py_dict_reverse_item_iterator_type = {
    .type = &py_type_type,
    .name = "dict_reverseitemiterator",
    .next = next_dict_item,
};

Value py_dict_reverse_items(Value self) {
    return new_dict_iterator(&py_dict_reverse_item_iterator_type, self, true);
}
