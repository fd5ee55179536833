// What is known of addresses, and of the constant data behind them, before the program runs.

#ifndef SELFCC_CONSTANT_DATA_H
#define SELFCC_CONSTANT_DATA_H

#include "../ir/builder.h"

bool is_in_constant_data(const Value* address);

// Each gives null if the result is not known.
Value* load_constant(const Value* load);
Value* relate_addresses(const Value* value); // For a difference, a comparison or a branch.
Value* address_plus(const Value* address, int64_t offset);

#endif
