// The `profile` way's report: a line for each function that was called, the most called first.

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char* name;
    unsigned long long calls;
} Count;

// The compiler makes this. A null name ends it.
extern Count __selfcc_call_counts[];

static int compare_counts(const void* left, const void* right) {
    const Count* one = left;
    const Count* other = right;
    if (one->calls != other->calls) {
        return one->calls > other->calls ? -1 : 1;
    }
    return (one->name > other->name) - (one->name < other->name);
}

void __selfcc_report_calls(void) {
    size_t count = 0;
    while (__selfcc_call_counts[count].name) {
        count++;
    }
    qsort(__selfcc_call_counts, count, sizeof(Count), compare_counts);
    const char* path = getenv("SELFCC_PROFILE");
    FILE* file = path ? fopen(path, "w") : stderr;
    if (!file) {
        perror(path);
        return;
    }
    for (const Count* entry = __selfcc_call_counts; entry->calls > 0; entry++) {
        fprintf(file, "%12llu %s\n", entry->calls, entry->name);
    }
    fflush(file);
}
