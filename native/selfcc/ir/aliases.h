// Whether two accesses can touch the same memory. C's rule that types tell objects apart is not
// used, so code that breaks it keeps working.

#ifndef SELFCC_ALIASES_H
#define SELFCC_ALIASES_H

#include "ir.h"

// What a load reads, or a store, a copy or a zeroing writes.
typedef struct {
    const Value* base;
    int64_t offset; // With that of `base`, if it is the address of a symbol or a slot.
    int64_t size;
    const Value* object; // The symbol or the slot that it is in, or null if that is not known.
} Extent;

// The other values that have effects may write anywhere.
bool has_extent(const Value* value);
Extent extent_of(const Value* access);

bool have_same_base(const Extent* left, const Extent* right);
bool may_overlap(const Extent* left, const Extent* right);

// Whether it can be read at any time without a fault.
bool is_inside_its_object(const Extent* extent);

#endif
