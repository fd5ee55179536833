// From the top, an address has a generation, a place in the table, and 32 bits inside which the
// object lies. A place is used again with the next generation, so old addresses do not match it.

#include "objects.h"

#include "../base/limits.h"
#include "faults.h"

#include <stdlib.h>
#include <string.h>

enum { PLACE_SHIFT = 32, GENERATION_SHIFT = 56, GENERATION_COUNT = 128 };

static LIST(Object) objects;
static LIST(int) free_places;
static uint64_t borrowed_size;

void* borrow_memory(uint64_t size) {
    void* memory = size <= MOST_MEMORY - borrowed_size ? calloc(size + 1, 1) : NULL;
    borrowed_size += memory ? size : 0;
    return memory;
}

void return_memory(void* memory, uint64_t size) {
    borrowed_size -= size;
    free(memory);
}

// The low bits differ between objects too, since programs hash them.
static Address first_address_for(int place) {
    enum { MARGIN = 1 << 30 };

    uint64_t spread = (uint64_t)place * MOST_ALIGNMENT % MARGIN;
    return (uint64_t)place << PLACE_SHIFT | (MARGIN + spread);
}

static Address next_generation_of(Address start) {
    Address next = start + ((uint64_t)1 << GENERATION_SHIFT);
    return next % ((uint64_t)GENERATION_COUNT << GENERATION_SHIFT);
}

static int place_of(Address address) {
    return (int)((address >> PLACE_SHIFT) % MOST_OBJECTS);
}

Address try_new_object(ObjectKind kind, uint64_t size) {
    bool has_place = free_places.count > 0 || objects.count < MOST_OBJECTS;
    char* bytes = has_place && size <= MOST_STORAGE ? borrow_memory(size) : NULL;
    if (!bytes) {
        return 0;
    }
    if (objects.count == 0) {
        PUSH(objects, (Object){0}); // For the null pointer.
    }
    if (free_places.count == 0) {
        PUSH(free_places, objects.count);
        PUSH(objects, (Object){.start = first_address_for(objects.count)});
    }
    Object* object = &objects.items[POP(free_places)];
    *object = (Object){kind, object->start, size, bytes};
    return object->start;
}

Address new_object(ObjectKind kind, uint64_t size) {
    Address start = try_new_object(kind, size);
    if (start == 0) {
        fault("there is no memory left for %llu bytes", (unsigned long long)size);
    }
    return start;
}

void end_object(Address start) {
    Object* object = &objects.items[place_of(start)];
    return_memory(object->bytes, object->size);
    *object = (Object){OBJECT_ENDED, next_generation_of(start)};
    PUSH(free_places, place_of(start));
}

// Null if there is none.
static Object* object_around(Address address) {
    Object* object = place_of(address) < objects.count ? &objects.items[place_of(address)] : NULL;
    bool is_meant = object && object->start >> PLACE_SHIFT == address >> PLACE_SHIFT;
    return is_meant && object->kind != OBJECT_ENDED ? object : NULL;
}

Object* object_starting_at(Address address) {
    Object* object = object_around(address);
    return object && object->start == address ? object : NULL;
}

static const char* describe_object(const Object* object) {
    if (object->symbol) {
        const char* name = object->symbol->name->text;
        return name[0] == '.' ? "a literal" : format("'%s'", name);
    }
    if (object->kind == OBJECT_UNNAMED_ARGUMENTS) {
        return "the unnamed arguments";
    }
    return object->kind == OBJECT_LOCAL ? "a local variable" : "an allocated block";
}

static const char* count_of_bytes(uint64_t count) {
    return format("%llu byte%s", (unsigned long long)count, count == 1 ? "" : "s");
}

static _Noreturn void report_access(Access access, Address address, uint64_t size) {
    const char* what =
        format("%s %s", access == READING ? "reading" : "writing", count_of_bytes(size));
    const Object* object = object_around(address);
    if (address < MOST_ALIGNMENT) {
        fault("%s through a null pointer", what);
    }
    if (!object && place_of(address) > 0 && place_of(address) < objects.count) {
        fault("%s of memory that was freed, or whose function has returned", what);
    }
    if (!object) {
        fault("%s at 0x%llx, where there is no object", what, (unsigned long long)address);
    }
    if (object->kind == OBJECT_FUNCTION || (object->kind == OBJECT_CONSTANT && access == WRITING)) {
        fault("%s of %s, which is %s", what, describe_object(object),
              object->kind == OBJECT_FUNCTION ? "a function" : "constant");
    }
    fault("%s at offset %lld of %s of %s", what, (long long)(address - object->start),
          describe_object(object), count_of_bytes(object->size));
}

char* bytes_to(Access access, Address address, uint64_t size) {
    static char nothing[1];
    if (size == 0) {
        return nothing;
    }
    const Object* object = object_around(address);
    if (!object || size > object->size || address - object->start > object->size - size ||
        (access == WRITING && object->kind == OBJECT_CONSTANT)) {
        report_access(access, address, size);
    }
    return object->bytes + (address - object->start);
}

const char* text_at(Address address) {
    const char* text = bytes_to(READING, address, 1);
    // `borrow_memory` leaves a zero after the object, so this ends.
    return bytes_to(READING, address, strlen(text) + 1);
}
