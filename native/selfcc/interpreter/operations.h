// The operations whose result depends only on their operands.

#ifndef SELFCC_OPERATIONS_H
#define SELFCC_OPERATIONS_H

#include "../ir/arithmetic.h"

// A value's bits. An I32 is held sign-extended, as a constant is; only wide floats use `high`.
typedef Bits128 Word;

Word word_of(ValueType type, uint64_t bits);

// For all that `is_pure`. It stops the program at a division that would trap.
Word operate(const Value* value, Word left, Word right);

// For a comparison or a branch.
bool condition_holds(const Value* value, Word left, Word right);

Word square_root(ValueType type, Word number);

#endif
