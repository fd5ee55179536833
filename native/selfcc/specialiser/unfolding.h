#ifndef SELFCC_UNFOLDING_H
#define SELFCC_UNFOLDING_H

#include "../ir/ir.h"

// The residual of one function, which has no symbol yet. `arguments` has a null for each that is
// dynamic. It adds all the values that it makes to `spent`. If it gives up, it warns and gives
// null.
Function* unfold(const Function* original, Value** arguments, int64_t* spent);

#endif
