// Decides which phis may stay static. Each value of such a phi gets its own copy of the code after
// it. That is what removes a dispatch loop, and also what would unroll a counting loop for ever.
//
// So a phi is made dynamic once it has had too many values, unless it walks through constant data,
// as a program counter does. Those are given up only if the whole residual outgrows its budget.

#ifndef SELFCC_GENERALISING_H
#define SELFCC_GENERALISING_H

#include "tuples.h"

typedef struct {
    const Function* function;
    Value** arguments;
    bool* may_be_static; // By id, as is the next. What they say lasts from one attempt to the next.
    bool* walks_constants;

    // Of the present attempt.
    Tuples* seen;
    int* value_counts;
    bool has_changed;
} Generalising;

Generalising start_generalising(const Function* function, Value** arguments);
void start_attempt(Generalising* generalising);

// The phi is about to get this static value.
bool keeps_static(Generalising* generalising, const Value* phi, Value* value);

// For when the budget is spent. False if no phi is to blame.
bool generalise_the_worst(Generalising* generalising);

#endif
