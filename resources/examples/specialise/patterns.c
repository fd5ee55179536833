// A recursive matcher for file-name patterns, with `?`, `*` and ranges such as `[a-f]`. Specialised,
// the pattern is gone, and each `*` is a function with a loop.
//
//     selfcc --specialise matches patterns.c

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static bool matches(const char* pattern, const char* text) {
    for (; *pattern; pattern++, text++) {
        if (*pattern == '*') {
            while (!matches(pattern + 1, text)) {
                if (*text++ == '\0') {
                    return false;
                }
            }
            return true;
        }
        if (*pattern == '[') {
            if (*text < pattern[1] || *text > pattern[3]) {
                return false;
            }
            pattern += 4;
        } else if (*pattern == '?' ? *text == '\0' : *text != *pattern) {
            return false;
        }
    }
    return *text == '\0';
}

int main(int count, char** arguments) {
    int limit = count > 1 ? atoi(arguments[1]) : 2000000;
    char name[] = "report-000000000000.text";
    int found = 0;
    for (int number = 0; number < limit; number++) {
        // It counts in the name's digits, as an odometer does.
        for (char* digit = name + 18; ++*digit > '9'; digit--) {
            *digit = '0';
        }
        found += matches("report-*[1-4]?7*.t?xt", name);
    }
    printf("%d of %d names match.\n", found, limit);
    return 0;
}
