// What the values of the original function depend on, and where they are needed. All is in scratch
// memory.

#ifndef SELFCC_DEPENDENCES_H
#define SELFCC_DEPENDENCES_H

#include "../ir/ir.h"

// By block id: the values that it or a later block needs from earlier ones, and then its own phis.
Values* inputs_of_blocks(const Function* function);

// Sets `marks[id]` for the value and all that it is computed from, as far as the nearest loads,
// calls and parameters.
void mark_sources(const Value* value, bool* marks);

// By id: the sources of all addresses, conditions and arguments. Knowing any other value now would
// save only arithmetic.
bool* values_that_steer(const Function* function);

#endif
