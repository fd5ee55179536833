// A program may take the library's names for itself, as exercises often do. The library must not
// notice, and its headers must not take names that the system's leave free.

#include <stdio.h>

// NOLINTBEGIN: these clash on purpose.
#pragma GCC diagnostic ignored "-Wbuiltin-declaration-mismatch"

typedef unsigned long long ulong;
typedef struct {
    int hours;
} time_t;

int isspace = 0;

int strchr(const char* text) {
    return *text;
}

int tolower(int character) {
    return character + 32;
}

int main(void) {
    int number = 0;
    int count = sscanf(" 12", "%d", &number);
    printf("%d %d %d %llu\n", count, number, strchr("a") + tolower(isspace),
           (ulong)(time_t){3}.hours);
    return 0;
}
// NOLINTEND
