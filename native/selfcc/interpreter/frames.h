// The calls that are under way. They are a list of their own, and not the interpreter's C stack.

#ifndef SELFCC_FRAMES_H
#define SELFCC_FRAMES_H

#include "objects.h"
#include "operations.h"

// An object that ends with its frame.
typedef struct Owned {
    Address start;
    struct Owned* earlier;
} Owned;

typedef struct Frame {
    struct Frame* caller;
    const Function* function;
    const Value* position; // What it is doing; in a caller, the call.
    uint64_t serial;       // No two calls have the same.
    int depth;
    Word* results;    // By the values' ids.
    Word* parameters; // In their order.
    Address* slots;   // By their ids; 0 until one is used.
    Address unnamed_arguments;
    Address result_place; // For an aggregate.
    Owned* owned; // Copies of arguments, and the stack that it has grown by. The latest is first.
    int owned_count;
} Frame;

extern Frame* running_frame;

// Its parameters are zeros, and it is not yet running.
Frame* new_frame(const Function* function);
void end_running_frame(void);

Address new_owned_object(Frame* frame, ObjectKind kind, uint64_t size);
void keep_owned_objects(Frame* frame, uint64_t count); // Ends the later ones.

// In the running frame.
Word evaluate(const Value* value);
Word operand_of(const Value* value, int index);

#endif
