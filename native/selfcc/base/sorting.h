#ifndef SELFCC_SORTING_H
#define SELFCC_SORTING_H

#include <stdint.h>

typedef struct {
    int64_t key;
    void* item;
} Keyed;

// By rising key. Unlike `qsort` it is stable, so the result is the same with every C library.
void sort_by_key(Keyed* entries, int count);

#endif
