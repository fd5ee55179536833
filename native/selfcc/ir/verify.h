#ifndef SELFCC_VERIFY_H
#define SELFCC_VERIFY_H

#include "ir.h"

// Null if the function keeps the rules of ir.h; otherwise, the first rule that it breaks. All its
// blocks must be reachable.
const char* find_flaw(Function* function);

#endif
