#include "names.h"

#include <string.h>

enum { FIRST_CAPACITY = 8192 };

// The table has open addressing. With the hash beside it, a name that differs is not even touched.
typedef struct {
    Name* name;
    uint64_t hash;
} Entry;

static Entry* entries;
static uint64_t capacity;
static uint64_t name_count;

static Name end_of_meaningful;
static Name* meaningful = &end_of_meaningful;

static uint64_t hash_of(const char* text, int length) {
    uint64_t hash = 0;
    for (int index = 0; index < length; index++) {
        hash = hash * 33 + (unsigned char)text[index];
    }
    return hash * 0x9E3779B97F4A7C15U;
}

// Most names are too short for a call of `memcmp` to pay.
static bool is_spelt(const Name* name, const char* text, int length) {
    int same = 0;
    while (same < length && name->text[same] == text[same]) {
        same++;
    }
    return same == length && name->length == length;
}

static Entry* entry_for(uint64_t hash, const char* text, int length) {
    for (uint64_t index = hash >> 32;; index++) {
        Entry* entry = &entries[index & (capacity - 1)];
        if (!entry->name || (entry->hash == hash && is_spelt(entry->name, text, length))) {
            return entry;
        }
    }
}

static void enlarge_table(void) {
    const Entry* old_entries = entries;
    uint64_t old_capacity = capacity;
    capacity = old_capacity == 0 ? FIRST_CAPACITY : old_capacity * 4;
    entries = NEW_ARRAY(Entry, capacity);
    for (uint64_t index = 0; index < old_capacity; index++) {
        Entry entry = old_entries[index];
        if (entry.name) {
            *entry_for(entry.hash, entry.name->text, entry.name->length) = entry;
        }
    }
}

Name* intern(const char* text, int length) {
    if (name_count * 2 >= capacity) {
        enlarge_table();
    }
    uint64_t hash = hash_of(text, length);
    Entry* entry = entry_for(hash, text, length);
    if (!entry->name) {
        // The text comes first, so that it shares a cache line with the fields most in use.
        const char* copy = memcpy(allocate((size_t)length + 1), text, (size_t)length);
        *entry = (Entry){NEW(Name), hash};
        entry->name->text = copy;
        entry->name->length = length;
        name_count++;
    }
    return entry->name;
}

Name* name_of(const char* text) {
    return intern(text, (int)strlen(text));
}

bool name_is(const Name* name, const char* text) {
    return *name->text == *text && strcmp(name->text, text) == 0;
}

void note_meaning(Name* name) {
    if (!name->next_meaningful) {
        name->next_meaningful = meaningful;
        meaningful = name;
    }
}

Name* next_meaningful_name(const Name* name) {
    Name* next = name ? name->next_meaningful : meaningful;
    return next == &end_of_meaningful ? NULL : next;
}

void forget_meanings_of_names(void) {
    while (meaningful != &end_of_meaningful) {
        Name* name = meaningful;
        meaningful = name->next_meaningful;
        name->next_meaningful = NULL;
        name->macro = NULL;
        name->meaning = NULL;
        name->tag = NULL;
        name->label = NULL;
        name->linked = NULL;
    }
}

void forget_all_names(void) {
    entries = NULL;
    capacity = 0;
    name_count = 0;
    meaningful = &end_of_meaningful;
}
