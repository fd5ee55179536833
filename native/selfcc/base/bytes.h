#ifndef SELFCC_BYTES_H
#define SELFCC_BYTES_H

#include "memory.h"

#include <stdarg.h>

// A growing run of bytes in lasting memory, always followed by a zero so that it can serve as a
// string. All zeros is an empty one.
typedef struct {
    char* data;
    size_t size;
    size_t capacity;
} Bytes;

// Adds zeros, and returns where they start.
char* extend_bytes(Bytes* bytes, size_t count);

void append_bytes(Bytes* bytes, const void* data, size_t count);
void append_byte(Bytes* bytes, int byte);
void append_text(Bytes* bytes, const char* text);
void append_format(Bytes* bytes, const char* pattern, ...) __attribute__((format(printf, 2, 3)));
void append_format_list(Bytes* bytes, const char* pattern, va_list arguments);
int append_string(Bytes* bytes, const char* text); // With its zero. Returns where it starts.
void pad_bytes(Bytes* bytes, size_t alignment);

// Every target is little-endian, whatever the host is.
void append_integer(Bytes* bytes, uint64_t value, int width);
void write_integer(char* place, uint64_t value, int width);
uint64_t read_integer(const char* place, int width);

// LEB128: seven bits a byte, from the lowest. The top bit says that more follow.
void append_varint(Bytes* bytes, int64_t value, bool is_signed);

// For reading files. Outside the bytes these give 0 or nothing, so a damaged file only seems to
// lack things. The whole file is followed by a zero, so every string ends.
uint64_t number_at(Bytes bytes, uint64_t offset, int width);
const char* string_at(Bytes bytes, uint64_t offset);
Bytes bytes_at(Bytes bytes, uint64_t offset, uint64_t size);

const char* format(const char* pattern, ...) __attribute__((format(printf, 1, 2)));

#define STANDARD_INPUT "<stdin>" // As a path.

// False if it cannot be read; `errno` then says why.
bool read_file(const char* path, size_t most_bytes, Bytes* contents);

#endif
