// Calls need no ABI here: a callee gets its parameters as they are, and the unnamed arguments as
// one object in which they follow each other.

#ifndef SELFCC_CALLS_H
#define SELFCC_CALLS_H

#include "frames.h"

// Each leaves `running_frame` at what comes next.
void run_call(const Value* call);
void run_return(const Value* exit);

// Gives the running frame's call its result, and goes on after it.
void finish_call(Word result);

// The `va_list` at `list` holds the address of the next.
Address take_unnamed_argument(Address list, Passing passing);

#endif
