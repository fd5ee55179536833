// Register allocation, for any target.
//
// Values form webs (webs.h), which choose registers one after another (timeline.h). One that finds
// none lives in a slot, or is split (splitting.h). All costs are in the guessed frequencies of
// blocks.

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

typedef struct Home {
    int reg;
    ValueType type;
    // Its home if it has no register. If it has one that calls do not keep, it waits here during
    // them.
    Slot* slot;
    bool is_stored_at_once; // Its one definition fills the slot, so nothing else need.

    // A web that is split has a further home for each loop in which it has a register.
    const struct Loop* loop;
    struct Home* next_piece;
} Home;

typedef LIST(const Home*) Homes;

typedef struct {
    Home** homes;        // By value id.
    Homes* saved_around; // By the id of a call.
    Homes* crossing;     // By block id: the split webs that are alive as it starts. May be null.
    LIST(Slot*) slots;
    RegisterSet used;
} Allocation;

static inline const Home* home_in(const Home* whole, const Block* block) {
    const Home* piece = whole->next_piece;
    while (piece && piece->loop != block->loop) {
        piece = piece->next_piece;
    }
    return piece ? piece : whole;
}

// The blocks must have their frequencies, and if it may split, their loops.
Allocation allocate_registers(Function* function, const RegisterFile* file, bool may_split);

#endif
