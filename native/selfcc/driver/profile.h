#ifndef SELFCC_PROFILE_H
#define SELFCC_PROFILE_H

#include "../ir/ir.h"

// Makes each function defined so far count its calls, and the runtime report them at the end. It
// comes before inlining, so inlined calls count too.
void count_calls(Program* program);

#endif
