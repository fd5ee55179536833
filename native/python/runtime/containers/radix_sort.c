// Sorts records whose keys are plain 64-bit integers, by dealing them into buckets.

#include "sorting.h"

#include <string.h>

enum { MOST_RADIX_BITS = 11 };

static void sort_ranks_by_insertion(SortRecord* records, int64_t count) {
    for (int64_t sorted = 1; sorted < count; sorted++) {
        Value key = records[sorted].key;
        Value item = records[sorted].item;
        SortRecord* place = &records[sorted];
        for (; place != records && key < place[-1].key; place--) {
            place[0] = place[-1];
        }
        place->key = key;
        place->item = item;
    }
}

// Leaves disorder only within stretches that are short enough for an insertion sort.
static void deal_into_buckets(SortRecord* records, SortRecord* spare, int64_t count) {
    int64_t least = records[0].key;
    int64_t greatest = least;
    for (int64_t index = 1; index < count; index++) {
        int64_t rank = records[index].key;
        least = rank < least ? rank : least;
        greatest = rank > greatest ? rank : greatest;
    }
    uint64_t base = (uint64_t)least;
    uint64_t spread = (uint64_t)greatest - base;
    if (spread == 0) {
        return;
    }
    uint64_t most_buckets =
        count < 1 << (MOST_RADIX_BITS - 1) ? (uint64_t)count * 2 : 1 << MOST_RADIX_BITS;
    int shift = 0;
    while (spread >> shift >= most_buckets) {
        shift++;
    }
    int64_t bucket_count = (int64_t)(spread >> shift) + 1;
    int64_t* places = py_allocate_plain((size_t)(bucket_count + 1) * sizeof(int64_t));
    for (int64_t index = 0; index < count; index++) {
        places[(((uint64_t)records[index].key - base) >> shift) + 1]++;
    }
    for (int64_t bucket = 1; bucket < bucket_count; bucket++) {
        places[bucket] += places[bucket - 1];
    }
    for (int64_t index = 0; index < count; index++) {
        spare[places[((uint64_t)records[index].key - base) >> shift]++] = records[index];
    }
    memcpy(records, spare, (size_t)count * sizeof(SortRecord));
    for (int64_t bucket = 0, start = 0; shift > 0 && bucket < bucket_count; bucket++) {
        if (places[bucket] - start > LONGEST_INSERTION_SORT) {
            deal_into_buckets(records + start, spare, places[bucket] - start);
        }
        start = places[bucket];
    }
}

void py_radix_sort(SortRecord* records, int64_t count) {
    if (count > LONGEST_INSERTION_SORT) {
        deal_into_buckets(records, py_allocate_plain((size_t)count * sizeof(SortRecord)), count);
    }
    sort_ranks_by_insertion(records, count);
}
