// Timsort, with the order of merges of Munro and Wild's powersort. It makes the comparisons that
// CPython makes, since they decide where NaNs end up, and what a program's `__lt__` sees.

#include "sorting.h"

#include <string.h>

enum { SHORTEST_MERGED_LIST = 64, WORTHWHILE_GALLOP = 7, MOST_PENDING_RUNS = 66 };

typedef struct {
    SortStretch records;
    int power; // Of its boundary with the next run. The highest is merged first.
} PendingRun;

void py_reverse_records(SortRecord* records, int64_t count) {
    for (int64_t low = 0, high = count - 1; low < high; low++, high--) {
        SortRecord record = records[low];
        records[low] = records[high];
        records[high] = record;
    }
}

// How many at the start are in order, once a strictly falling run has been turned around.
static int64_t take_natural_run(SortRecord* records, int64_t count) {
    if (count < 2) {
        return count;
    }
    bool is_falling = py_item_is_less(records[1].key, records[0].key);
    int64_t length = 2;
    while (length < count &&
           py_item_is_less(records[length].key, records[length - 1].key) == is_falling) {
        length++;
    }
    if (is_falling) {
        py_reverse_records(records, length);
    }
    return length;
}

// The record belongs in front of the key. `wins_ties` if it came from further to the left.
static inline bool goes_before(const SortRecord* record, Value key, bool wins_ties) {
    return wins_ties ? !py_item_is_less(key, record->key) : py_item_is_less(record->key, key);
}

// The key's place, which is from `low` to `high`.
static inline int64_t bisect_records(const SortRecord* records, int64_t low, int64_t high,
                                     Value key, bool wins_ties) {
    while (low < high) {
        int64_t middle = (low + high) >> 1;
        if (goes_before(&records[middle], key, wins_ties)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void lengthen_run(SortRecord* records, int64_t sorted, int64_t count) {
    for (; sorted < count; sorted++) {
        SortRecord record = records[sorted];
        int64_t place = bisect_records(records, 0, sorted, record.key, true);
        for (int64_t index = sorted; index > place; index--) {
            records[index] = records[index - 1];
        }
        records[place] = record;
    }
}

// How many records at one end of a run are on that side of the key. The steps double, so a small
// answer takes few comparisons.
static int64_t gallop_in_run(const SortStretch* run, Value key, bool wins_ties, bool from_end) {
    int64_t passed = 0;
    int64_t offset = 0;
    while (offset < run->count) {
        const SortRecord* record = &run->first[from_end ? run->count - 1 - offset : offset];
        if (goes_before(record, key, wins_ties) == from_end) {
            break;
        }
        passed = offset + 1;
        offset = offset * 2 + 1;
    }
    offset = offset < run->count ? offset : run->count;
    if (!from_end) {
        return bisect_records(run->first, passed, offset, key, wins_ties);
    }
    return run->count -
           bisect_records(run->first, run->count - offset, run->count - passed, key, wins_ties);
}

// Takes records off the end at which the merge works, and gives the lowest of them.
static inline SortRecord* cut_records(const MergeSort* sort, SortStretch* from, int64_t count) {
    from->count -= count;
    if (sort->is_backwards) {
        return from->first + from->count;
    }
    from->first += count;
    return from->first - count;
}

static inline Value leading_key(const MergeSort* sort, const SortStretch* run) {
    return run->first[sort->is_backwards ? run->count - 1 : 0].key;
}

static inline void place_record(MergeSort* sort, SortStretch* run) {
    *cut_records(sort, &sort->unfilled, 1) = *cut_records(sort, run, 1);
}

static void place_records(MergeSort* sort, SortStretch* run, int64_t count) {
    if (count > 0) {
        SortRecord* target = cut_records(sort, &sort->unfilled, count);
        memmove(target, cut_records(sort, run, count), (size_t)count * sizeof(SortRecord));
    }
}

void py_abandon_merge_sort(MergeSort* sort) {
    place_records(sort, &sort->held, sort->held.count);
}

// The last held record is known to come after all others, so it needs no comparison.
static inline bool is_merge_decided(const MergeSort* sort) {
    return sort->held.count <= 1 || sort->unfilled.count == sort->held.count;
}

// Goes on until one run has won often enough in a row.
static void merge_singly(MergeSort* sort, SortStretch* left, SortStretch* right) {
    const SortStretch* previous = NULL;
    int64_t wins = 0;
    while (wins < sort->wins_before_galloping && !is_merge_decided(sort)) {
        bool is_right_less = py_item_is_less(leading_key(sort, right), leading_key(sort, left));
        SortStretch* winner = is_right_less != sort->is_backwards ? right : left;
        place_record(sort, winner);
        wins = winner == previous ? wins + 1 : 1;
        previous = winner;
    }
}

// Places what `run` has ahead of the other's next record, then that one. Gives the first count.
static int64_t gallop_once(MergeSort* sort, SortStretch* run, SortStretch* other, bool is_left) {
    int64_t count = gallop_in_run(run, leading_key(sort, other), is_left, sort->is_backwards);
    place_records(sort, run, count);
    if (!is_merge_decided(sort)) {
        place_record(sort, other);
    }
    return count;
}

// Goes on while it pays. The longer that is, the sooner it is tried again.
static void merge_galloping(MergeSort* sort, SortStretch* left, SortStretch* right) {
    sort->wins_before_galloping++;
    bool pays = true;
    while (pays) {
        sort->wins_before_galloping -= sort->wins_before_galloping > 1;
        pays = gallop_once(sort, left, right, true) >= WORTHWHILE_GALLOP;
        if (is_merge_decided(sort)) {
            return;
        }
        pays |= gallop_once(sort, right, left, false) >= WORTHWHILE_GALLOP;
        if (is_merge_decided(sort)) {
            return;
        }
    }
    sort->wins_before_galloping++;
}

static void merge_neighbours(MergeSort* sort, SortStretch left, SortStretch right) {
    // What is in place already, at either end, takes no part.
    int64_t settled = gallop_in_run(&left, right.first->key, true, false);
    left.first += settled;
    left.count -= settled;
    if (left.count == 0) {
        return;
    }
    right.count -= gallop_in_run(&right, left.first[left.count - 1].key, false, true);
    if (right.count == 0) {
        return;
    }
    if (sort->spare == NULL) {
        sort->spare = py_allocate((size_t)(sort->all.count / 2) * sizeof(SortRecord));
    }
    sort->is_backwards = left.count > right.count;
    const SortStretch* shorter = sort->is_backwards ? &right : &left;
    SortStretch* longer = sort->is_backwards ? &left : &right;
    memcpy(sort->spare, shorter->first, (size_t)shorter->count * sizeof(SortRecord));
    sort->held = (SortStretch){sort->spare, shorter->count};
    sort->unfilled = (SortStretch){left.first, left.count + right.count};
    SortStretch* lower = sort->is_backwards ? longer : &sort->held;
    SortStretch* upper = sort->is_backwards ? &sort->held : longer;
    place_record(sort, longer);
    while (!is_merge_decided(sort)) {
        merge_singly(sort, lower, upper);
        if (!is_merge_decided(sort)) {
            merge_galloping(sort, lower, upper);
        }
    }
    place_records(sort, longer, longer->count);
    place_records(sort, &sort->held, sort->held.count);
}

// Merges a run with the next, and closes the gap in the array.
static void merge_pending(MergeSort* sort, PendingRun* runs, int* run_count, int index) {
    merge_neighbours(sort, runs[index].records, runs[index + 1].records);
    runs[index].records.count += runs[index + 1].records.count;
    if (index + 2 < *run_count) {
        runs[index + 1] = runs[index + 2];
    }
    --*run_count;
}

// How often the whole must be halved until a cut falls between the middles of two runs.
static int power_of_boundary(const MergeSort* sort, const SortStretch* left, int64_t right_count) {
    int64_t total = sort->all.count;
    int64_t left_middle = 2 * (left->first - sort->all.first) + left->count; // Both are doubled.
    int64_t right_middle = left_middle + left->count + right_count;
    int power = 1;
    for (; (left_middle >= total) == (right_middle >= total); power++) {
        int64_t passed = left_middle >= total ? total : 0;
        left_middle = (left_middle - passed) * 2;
        right_middle = (right_middle - passed) * 2;
    }
    return power;
}

// So that the number of runs is a power of two, or a little less.
static int64_t shortest_run_for(int64_t count) {
    int halvings = 0;
    while (count >> halvings >= SHORTEST_MERGED_LIST) {
        halvings++;
    }
    return ((count - 1) >> halvings) + 1;
}

void py_merge_sort(MergeSort* sort) {
    PendingRun runs[MOST_PENDING_RUNS];
    int run_count = 0;
    int64_t shortest = shortest_run_for(sort->all.count);
    sort->wins_before_galloping = WORTHWHILE_GALLOP;
    for (SortStretch rest = sort->all; rest.count > 0;) {
        int64_t length = take_natural_run(rest.first, rest.count);
        if (length < shortest) {
            int64_t wanted = shortest < rest.count ? shortest : rest.count;
            lengthen_run(rest.first, length, wanted);
            length = wanted;
        }
        if (run_count > 0) {
            int power = power_of_boundary(sort, &runs[run_count - 1].records, length);
            while (run_count > 1 && runs[run_count - 2].power > power) {
                merge_pending(sort, runs, &run_count, run_count - 2);
            }
            runs[run_count - 1].power = power;
        }
        runs[run_count++] = (PendingRun){.records = {rest.first, length}};
        rest.first += length;
        rest.count -= length;
    }
    while (run_count > 1) {
        int last = run_count - 1;
        bool skips_last = last > 1 && runs[last - 2].records.count < runs[last].records.count;
        merge_pending(sort, runs, &run_count, skips_last ? last - 2 : last - 1);
    }
}
