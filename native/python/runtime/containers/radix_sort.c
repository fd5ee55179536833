// Sorting by keys that are all small ints, or all floats without a NaN. Any stable sort gives the
// same result for those, so this one deals them into buckets by their leading bits.

#include "sorting.h"

#include <math.h>
#include <string.h>

enum { LONGEST_INSERTION_SORT = 24, MOST_RADIX_BITS = 11, FEWEST_TURNS_FOR_RADIX = 8 };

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

// An integer that orders as the float does, and is the same for both zeros.
static int64_t rank_of_float(double number) {
    uint64_t bits = (FloatBits){.number = number}.bits;
    int64_t magnitude = (int64_t)(bits & INT64_MAX);
    return bits >> 63 ? -magnitude : magnitude;
}

static bool are_keys_small(const SortRecord* records, int64_t count) {
    Value shared_bits = 1;
    for (int64_t index = 0; index < count && shared_bits != 0; index++) {
        shared_bits &= records[index].key;
    }
    return shared_bits != 0;
}

// Replaces the keys by their ranks, if all are floats that have one.
static bool rank_float_keys(SortRecord* records, int64_t count) {
    for (int64_t index = 0; index < count; index++) {
        if (!py_is_float(records[index].key) || isnan(py_double(records[index].key))) {
            return false;
        }
    }
    for (int64_t index = 0; index < count; index++) {
        records[index].key = rank_of_float(py_double(records[index].key));
    }
    return true;
}

// It has only a few rising or falling runs, which are quicker to merge.
static bool is_nearly_sorted(const SortRecord* records, int64_t count) {
    int turns = 0;
    bool was_falling = false;
    for (int64_t index = 1; index < count && turns < FEWEST_TURNS_FOR_RADIX; index++) {
        Value key = records[index].key;
        Value previous = records[index - 1].key;
        bool is_falling = key < previous;
        if (!py_is_small(key & previous)) {
            if (!py_is_float(key) || !py_is_float(previous)) {
                return false;
            }
            is_falling = py_double(key) < py_double(previous);
        }
        turns += is_falling != was_falling;
        was_falling = is_falling;
    }
    return turns < FEWEST_TURNS_FOR_RADIX;
}

bool py_radix_sort(SortRecord* records, int64_t count) {
    bool is_long = count > LONGEST_INSERTION_SORT;
    if (is_long && is_nearly_sorted(records, count)) {
        return false;
    }
    if (!are_keys_small(records, count) && !rank_float_keys(records, count)) {
        return false;
    }
    if (is_long) {
        deal_into_buckets(records, py_allocate_plain((size_t)count * sizeof(SortRecord)), count);
    }
    sort_ranks_by_insertion(records, count);
    return true;
}
