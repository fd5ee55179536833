// A loop is a header, and all that can reach an edge back to it without passing through it. A cycle
// that `goto` enters in two places has no such header, and is not seen as a loop.

#ifndef SELFCC_LOOPS_H
#define SELFCC_LOOPS_H

#include "ir.h"

typedef struct Loop {
    int id; // From 1.
    Block* header;
    Block* latch; // The block that leads back to the header; null if there are several.
    struct Loop* outer;
    int depth;
    Blocks blocks; // In reverse postorder, with those of its inner loops.
    bool is_innermost;
    bool has_calls;
} Loop;

typedef LIST(Loop*) Loops;

// Inner loops come before outer ones. Sets each block's `loop`, and, if there are any, its
// dominator. They are in scratch memory.
Loops find_loops(Function* function);

bool is_in_loop(const Block* block, const Loop* loop);
bool is_invariant(const Value* value, const Loop* loop);
bool runs_every_turn(const Block* block, const Loop* loop);

// The only block outside the loop that leads to it; null if there are several.
Block* way_into(const Loop* loop);

// The same, after giving that block, the *preheader*, no other successor.
Loops find_loops_with_preheaders(Function* function);

// The operand that a phi of the header has for the edge from that block.
Value* operand_from(const Value* phi, const Block* predecessor);

// If each turn adds the same to this phi of the header, that sum: `phi + step`. Otherwise null.
Value* increment_of(const Value* phi, const Loop* loop);

// These give a new phi of the header, which has a preheader and one latch. A counter is stepped
// just before `place`.
Value* new_loop_phi(const Loop* loop, Value* first, Value* next);
Value* new_counter(const Loop* loop, Value* start, Value* step, Value* place);

#endif
