// What the runtime cannot write in C. Its libc/interpreter.h and libc/system.h declare them.

#ifndef SELFCC_ROUTINES_H
#define SELFCC_ROUTINES_H

#include "operations.h"

enum { MOST_ROUTINE_ARGUMENTS = 3 };

typedef struct {
    const char* name;
    int64_t (*run)(const uint64_t* arguments);
} Routine;

// Those that reach the host's files and clocks. The list ends with a null name.
extern const Routine host_routines[];

Word run_routine(const Symbol* symbol, const Value* call);

#endif
