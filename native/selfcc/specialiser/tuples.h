// A hash table in scratch memory. A key is a number with a row of static values and nulls.

#ifndef SELFCC_TUPLES_H
#define SELFCC_TUPLES_H

#include "../ir/ir.h"

typedef struct Tuple {
    int tag;
    Value** values;
    void* meaning; // Null in a new one.
    struct Tuple* next;
} Tuple;

typedef struct {
    Tuple* buckets[4096];
} Tuples;

// Adds it if it is new. Rows that have one tag must have one length.
Tuple* find_tuple(Tuples* tuples, int tag, Value* const* values, int count);

#endif
