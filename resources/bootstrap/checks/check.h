// A check program prints "ok" and exits with 0 if all its checks hold.

#pragma once

#include <stdio.h>
#include <string.h>

static int failures;

static inline void check(int holds, const char* condition, int line) {
    if (!holds) {
        printf("line %d: %s\n", line, condition);
        failures++;
    }
}

static inline int finish(void) {
    puts(failures == 0 ? "ok" : "failed");
    return failures != 0;
}

#define CHECK(...) check(!!(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define CHECK_TEXT(text, expected) CHECK(strcmp(text, expected) == 0)

// A value that the compiler cannot know, so that the code for it really runs.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot have them.
#define OPAQUE(type, value) (*(volatile type*)&(type){value})
