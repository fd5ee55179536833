#include "tuples.h"

#include "known_values.h"

Tuple* find_tuple(Tuples* tuples, int tag, Value* const* values, int count) {
    uint64_t hash = (uint64_t)tag;
    for (int index = 0; index < count; index++) {
        hash = hash * 0x9E3779B97F4A7C15U + (values[index] ? (uint64_t)values[index]->integer : 0);
    }
    Tuple** bucket =
        &tuples->buckets[(hash * 0x9E3779B97F4A7C15U >> 32) % COUNT_OF(tuples->buckets)];
    for (Tuple* tuple = *bucket; tuple; tuple = tuple->next) {
        if (tuple->tag == tag && are_same_values(tuple->values, values, count)) {
            return tuple;
        }
    }
    Tuple* tuple = SCRATCH(Tuple);
    *tuple = (Tuple){.tag = tag, .values = SCRATCH_ARRAY(Value*, count), .next = *bucket};
    for (int index = 0; index < count; index++) {
        tuple->values[index] = values[index];
    }
    *bucket = tuple;
    return tuple;
}
