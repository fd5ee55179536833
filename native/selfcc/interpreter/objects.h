// The program's memory. Each variable and each block of the heap is an object of its own, far from
// every other, so an address says which object was meant even if it lies outside it.

#ifndef SELFCC_OBJECTS_H
#define SELFCC_OBJECTS_H

#include "../ir/ir.h"

typedef uint64_t Address;

typedef enum {
    OBJECT_ENDED,
    OBJECT_FUNCTION,
    OBJECT_CONSTANT,
    OBJECT_STATIC,
    OBJECT_LOCAL,
    OBJECT_UNNAMED_ARGUMENTS,
    OBJECT_ALLOCATED
} ObjectKind;

typedef struct {
    ObjectKind kind;
    Address start;
    uint64_t size;
    char* bytes;
    const Symbol* symbol; // Of a function, a constant or a static variable.
} Object;

typedef enum { READING, WRITING } Access;

// Zeros that count towards the limit of memory; or null if that is reached.
void* borrow_memory(uint64_t size);
void return_memory(void* memory, uint64_t size);

// It holds zeros. 0 if there is no memory left.
Address try_new_object(ObjectKind kind, uint64_t size);
Address new_object(ObjectKind kind, uint64_t size);
void end_object(Address start);

// Null unless a living object starts there. It is valid until the next one is made.
Object* object_starting_at(Address address);

// These stop the program unless it may touch all those bytes.
char* bytes_to(Access access, Address address, uint64_t size);
const char* text_at(Address address);

#endif
