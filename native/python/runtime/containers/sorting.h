// The stable sorts behind `list.sort`.

#pragma once

#include "items.h"

enum { LONGEST_INSERTION_SORT = 24 };

typedef struct {
    Value key;
    Value item;
} SortRecord;

// Part of the records: `first` is the lowest, whichever end they are taken from.
typedef struct {
    SortRecord* first;
    int64_t count;
} SortStretch;

typedef struct {
    SortStretch all;

    // A merge moves the shorter run aside, and fills the gap from one end.
    SortRecord* spare;
    SortStretch held;
    SortStretch unfilled;
    bool is_backwards;
    int64_t wins_before_galloping;
} MergeSort;

// It starts with only `all` set.
void py_merge_sort(MergeSort* sort);

// If a comparison has raised, this brings back the records that were moved aside.
void py_abandon_merge_sort(MergeSort* sort);

// False, with nothing done, unless the keys are of a kind that this sorts faster.
bool py_sort_by_rank(SortRecord* records, int64_t count);
void py_radix_sort(SortRecord* records, int64_t count);

void py_reverse_records(SortRecord* records, int64_t count);
