// A partial evaluator. Where a function is called with constants, it makes a residual copy in which
// all that depends only on them is done already. Given an interpreter and a constant program, the
// residual is that program, compiled: Futamura's first projection.
//
// A value is *static* if it is known now: a number, or an address. Any other is *dynamic*.

#ifndef SELFCC_SPECIALISER_H
#define SELFCC_SPECIALISER_H

#include "../ir/ir.h"

typedef struct Specialiser Specialiser;

Specialiser* new_specialiser(Program* program);

// As `--specialise` has it: a function's name, and perhaps which arguments count, as in "run:1,3".
void request_specialising(Specialiser* specialiser, const char* request);

// Turns its calls of requested functions into calls of residual ones, which join the program. Those
// are as the front end would leave them. Its callees must be optimised, and not yet generated.
void specialise_calls_in(Specialiser* specialiser, Function* function);

void warn_of_unused_requests(const Specialiser* specialiser);

#endif
