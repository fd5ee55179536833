#include <stdlib.h>
#include <string.h>

typedef int (*Comparison)(const void*, const void*);

void* bsearch(const void* key, const void* items, size_t count, size_t size, Comparison compare) {
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        const char* item = (const char*)items + middle * size;
        int order = compare(key, item);
        if (order == 0) {
            return (void*)item;
        }
        if (order < 0) {
            count = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL;
}

static void merge_sort(char* items, size_t count, size_t size, Comparison compare, char* spare) {
    if (count < 2) {
        return;
    }
    char* right = items + count / 2 * size;
    const char* end = items + count * size;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(right, count - count / 2, size, compare, spare);
    const char* left = memcpy(spare, items, count / 2 * size);
    const char* left_end = left + count / 2 * size;
    for (; left < left_end; items += size) {
        if (right < end && compare(left, right) > 0) {
            memcpy(items, right, size);
            right += size;
        } else {
            memcpy(items, left, size);
            left += size;
        }
    }
}

static void insertion_sort(char* items, size_t count, size_t size, Comparison compare) {
    for (char* next = items + size; next < items + count * size; next += size) {
        for (char* item = next; item > items && compare(item - size, item) > 0; item -= size) {
            for (char* byte = item; byte < item + size; byte++) {
                char kept = *byte;
                *byte = *(byte - size);
                *(byte - size) = kept;
            }
        }
    }
}

// It is stable, as glibc's is, so that programs print equal items in the same order.
void qsort(void* items, size_t count, size_t size, Comparison compare) {
    char* spare = malloc(count / 2 * size);
    if (spare) {
        merge_sort(items, count, size, compare, spare);
    } else {
        insertion_sort(items, count, size, compare);
    }
    free(spare);
}
