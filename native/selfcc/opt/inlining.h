// Copies a function's body into the place of a call.

#ifndef SELFCC_INLINING_H
#define SELFCC_INLINING_H

#include "../ir/builder.h"

// The caller is not valid again until `finish_inlining`.
void inline_call(Function* caller, Value* call, const Function* callee);
void finish_inlining(Function* caller);

Function* copy_of_function(const Function* function);

#endif
