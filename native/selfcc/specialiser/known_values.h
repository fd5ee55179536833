// What can be computed from static values. Those are the IR's blockless ones.

#ifndef SELFCC_KNOWN_VALUES_H
#define SELFCC_KNOWN_VALUES_H

#include "../ir/ir.h"

// A number, or the address of a function or of constant data.
bool says_what_it_holds(const Value* value);

// Whether it is a load that begins outside the constant data that its address points into.
bool reads_outside_constants(const Value* value);

// A null stands for any dynamic value.
bool are_same_values(Value* const* left, Value* const* right, int count);

#endif
