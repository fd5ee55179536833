#include "names.h"

#include <string.h>

enum { FIRST_BUCKET_COUNT = 4096 };

static Name** buckets;
static uint32_t bucket_count;
static uint32_t name_count;

// FNV-1a.
static uint32_t hash_of(const char* text, int length) {
    uint32_t hash = 2166136261U;
    for (int index = 0; index < length; index++) {
        hash = (hash ^ (unsigned char)text[index]) * 16777619U;
    }
    return hash;
}

static void add_to_bucket(Name* name) {
    Name** bucket = &buckets[name->hash & (bucket_count - 1)];
    name->next_in_bucket = *bucket;
    *bucket = name;
}

static void add_buckets(void) {
    Name** old_buckets = buckets;
    uint32_t old_count = bucket_count;
    bucket_count = old_count == 0 ? FIRST_BUCKET_COUNT : old_count * 4;
    buckets = NEW_ARRAY(Name*, bucket_count);
    for (uint32_t index = 0; index < old_count; index++) {
        Name* next;
        for (Name* name = old_buckets[index]; name; name = next) {
            next = name->next_in_bucket;
            add_to_bucket(name);
        }
    }
}

Name* intern(const char* text, int length) {
    if (name_count == bucket_count) {
        add_buckets();
    }
    uint32_t hash = hash_of(text, length);
    for (Name* name = buckets[hash & (bucket_count - 1)]; name; name = name->next_in_bucket) {
        if (name->hash == hash && name->length == length &&
            memcmp(name->text, text, (size_t)length) == 0) {
            return name;
        }
    }
    Name* name = NEW(Name);
    name->text = memcpy(allocate((size_t)length + 1), text, (size_t)length);
    name->length = length;
    name->hash = hash;
    add_to_bucket(name);
    name_count++;
    return name;
}

Name* name_of(const char* text) {
    return intern(text, (int)strlen(text));
}

bool name_is(const Name* name, const char* text) {
    return strcmp(name->text, text) == 0;
}

void forget_meanings_of_names(void) {
    for (uint32_t index = 0; index < bucket_count; index++) {
        for (Name* name = buckets[index]; name; name = name->next_in_bucket) {
            name->macro = NULL;
            name->meaning = NULL;
            name->tag = NULL;
            name->label = NULL;
            name->linked = NULL;
        }
    }
}

void forget_all_names(void) {
    buckets = NULL;
    bucket_count = 0;
    name_count = 0;
}
