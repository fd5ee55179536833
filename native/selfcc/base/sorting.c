#include "sorting.h"

#include "memory.h"

#include <string.h>

static void merge_sort(Keyed* entries, int count, Keyed* spare) {
    if (count < 2) {
        return;
    }
    int half = count / 2;
    merge_sort(entries, half, spare);
    merge_sort(entries + half, count - half, spare);
    if (entries[half - 1].key <= entries[half].key) {
        return;
    }
    memcpy(spare, entries, sizeof(Keyed) * (size_t)half);
    int left = 0;
    int right = half;
    for (int index = 0; left < half; index++) {
        bool takes_right = right < count && entries[right].key < spare[left].key;
        entries[index] = takes_right ? entries[right++] : spare[left++];
    }
}

void sort_by_key(Keyed* entries, int count) {
    merge_sort(entries, count, SCRATCH_ARRAY(Keyed, count / 2));
}
