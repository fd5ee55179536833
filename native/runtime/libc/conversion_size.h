// The letters of `printf` and `scanf` that give an argument's size.

#pragma once

#include <stdbool.h>
#include <string.h>

typedef struct {
    int of_integer;
    bool is_long;        // A wide string; for `scanf`, also a double.
    bool is_long_double; // And so wider than a double.
} ConversionSize;

static inline ConversionSize read_size(const char** format) {
    ConversionSize size = {sizeof(int), false, false};
    for (; **format && strchr("lzhjtL", **format); ++*format) {
        if (**format == 'h') {
            size.of_integer = (size.of_integer + 1) / 2;
            continue;
        }
        size.of_integer = **format == 'l' && !size.is_long ? sizeof(long) : sizeof(long long);
        size.is_long = true;
#ifndef __SELFCC_NARROW_LONG_DOUBLE__
        size.is_long_double = **format == 'L';
#endif
    }
    return size;
}
