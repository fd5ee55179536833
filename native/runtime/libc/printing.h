// What `printf` shares with its part for floats.

#pragma once

#include "conversion_size.h"
#include "file.h"

// A stream, or else a string with room for `capacity` bytes.
typedef struct {
    FILE* file;
    char* text;
    size_t capacity;
    size_t count;
    bool has_failed;
} Sink;

typedef struct {
    bool is_left_aligned;
    bool is_zero_padded;
    bool is_alternative;
    const char* positive_sign;
    int position; // From `%2$s`; or 0.
    int width;
    int precision; // Negative if there is none.
    ConversionSize size;
    char letter;
} Conversion;

void __put(Sink* sink, const char* bytes, size_t size);
void __put_repeated(Sink* sink, char byte, long count);

// A field is padding, a prefix such as "-0x", a body of `length` bytes, and more padding.
void __start_field(Sink* sink, const Conversion* conversion, const char* prefix, long length);
void __end_field(Sink* sink, const Conversion* conversion, const char* prefix, long length);

void __print_float(Sink* sink, Conversion conversion, long double real);
