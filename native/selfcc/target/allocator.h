// Register allocation, for any target.
//
// Values that a phi joins, and that are never alive together, form one web and share a home, so
// that the phi needs no move. Webs then choose registers, those with the most uses first; a use
// inside a loop counts for more. One that finds none lives in a slot.

#ifndef SELFCC_ALLOCATOR_H
#define SELFCC_ALLOCATOR_H

#include "../base/diagnostics.h"
#include "target.h"

typedef uint64_t RegisterSet; // Bit n is register n, as the target numbers them.

enum { NO_REGISTER = -1, MOST_REGISTERS = 64, MOST_PARTS = 4 };

// A piece of an argument or a result.
typedef struct {
    ValueType type;
    int offset;
    int reg;
} Part;

// The registers of a call, a return or a parameter, as the target's calling convention has them.
typedef struct Convention {
    int operand_registers[20];
    int result_count;
    Part results[MOST_PARTS];
    Slot* result_slot; // Where an aggregate that comes back in registers is to be put.
    int float_count;   // Of its operands.
} Convention;

typedef struct {
    const int* integers; // In the order of preference, and ending with NO_REGISTER. So is the next.
    const int* floats;
    RegisterSet kept_by_calls;
    // Registers that the instruction uses for itself, and that none of its values may be in.
    // May be null.
    RegisterSet (*clobbers)(const Value* value);

    // Never handed out, and so free for any instruction's own use. So is the float after it.
    int spare_integer;
    int spare_float;
    int callee; // For an indirect call. No argument is in it.
} RegisterFile;

typedef struct {
    int reg;
    // Its home if it has no register. If it has one that calls do not keep, it waits here during
    // them.
    Slot* slot;
    ValueType type;
} Home;

typedef LIST(const Home*) Homes;

typedef struct {
    Home** homes;        // By value id.
    Homes* saved_around; // By the id of a call.
    RegisterSet used;
} Allocation;

Allocation allocate_registers(Function* function, const RegisterFile* file);

#endif
