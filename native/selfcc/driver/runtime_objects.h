// A usual program gets the runtime as objects. Each is compiled apart from the program and from the
// others, so it depends on its file and the target alone. That lets the build compile them ahead,
// and a selfcc that carries none still writes the same programs.

#ifndef SELFCC_RUNTIME_OBJECTS_H
#define SELFCC_RUNTIME_OBJECTS_H

#include "libraries.h"

typedef struct {
    const char* triple;
    const char* path;
    const char* object;
} CarriedObject;

// A null triple ends it. See no_carried_objects.c.
extern const CarriedObject carried_objects[];

// A file named `inline_*.c` has functions that gain much by being inlined. So it is compiled with
// each object that uses it, and each program that may inline.
bool is_for_inlining(const RuntimeFile* file);

Bytes compile_object(const Libraries* libraries, const RuntimeFile* file);

// The carried one, or else a new one.
const char* object_of(const Libraries* libraries, const RuntimeFile* file);

#endif
