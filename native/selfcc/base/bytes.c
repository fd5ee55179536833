#include "bytes.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

char* extend_bytes(Bytes* bytes, size_t count) {
    if (bytes->size + count >= bytes->capacity) {
        bytes->capacity = bytes->capacity * 2 + count + 16;
        char* data = allocate(bytes->capacity);
        if (bytes->data) {
            memcpy(data, bytes->data, bytes->size);
        }
        bytes->data = data;
    }
    bytes->size += count;
    return bytes->data + bytes->size - count;
}

void append_bytes(Bytes* bytes, const void* data, size_t count) {
    char* place = extend_bytes(bytes, count);
    if (count > 0) {
        memcpy(place, data, count);
    }
}

void append_byte(Bytes* bytes, int byte) {
    *extend_bytes(bytes, 1) = (char)byte;
}

void append_text(Bytes* bytes, const char* text) {
    append_bytes(bytes, text, strlen(text));
}

void append_format_list(Bytes* bytes, const char* pattern, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, pattern, arguments);
    vsnprintf(extend_bytes(bytes, length), length + 1, pattern, again);
    va_end(again);
}

void append_format(Bytes* bytes, const char* pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    append_format_list(bytes, pattern, arguments);
    va_end(arguments);
}

const char* format(const char* pattern, ...) {
    Bytes text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    append_format_list(&text, pattern, arguments);
    va_end(arguments);
    return text.data;
}

void pad_bytes(Bytes* bytes, size_t alignment) {
    extend_bytes(bytes, (alignment - bytes->size % alignment) % alignment);
}

void write_integer(char* place, uint64_t value, int width) {
    for (int index = 0; index < width; index++) {
        place[index] = (char)(value >> (8 * index));
    }
}

void append_integer(Bytes* bytes, uint64_t value, int width) {
    write_integer(extend_bytes(bytes, (size_t)width), value, width);
}

uint64_t read_integer(const char* place, int width) {
    uint64_t value = 0;
    for (int index = 0; index < width; index++) {
        value |= (uint64_t)(unsigned char)place[index] << (8 * index);
    }
    return value;
}

int append_string(Bytes* bytes, const char* text) {
    size_t start = bytes->size;
    append_bytes(bytes, text, strlen(text) + 1);
    return (int)start;
}

void append_varint(Bytes* bytes, int64_t value, bool is_signed) {
    while (value < (is_signed ? -64 : 0) || value >= (is_signed ? 64 : 128)) {
        append_byte(bytes, (int)(value & 0x7F) | 0x80);
        value = (value - (value & 0x7F)) / 128;
    }
    append_byte(bytes, (int)(value & 0x7F));
}

Bytes bytes_at(Bytes bytes, uint64_t offset, uint64_t size) {
    return offset < bytes.size && size <= bytes.size - offset
               ? (Bytes){bytes.data + offset, size, 0}
               : (Bytes){0};
}

uint64_t number_at(Bytes bytes, uint64_t offset, int width) {
    Bytes number = bytes_at(bytes, offset, (uint64_t)width);
    return read_integer(number.data, (int)number.size);
}

const char* string_at(Bytes bytes, uint64_t offset) {
    return offset < bytes.size ? bytes.data + offset : "";
}

bool read_file(const char* path, size_t most_bytes, Bytes* contents) {
    FILE* file = strcmp(path, STANDARD_INPUT) == 0 ? stdin : fopen(path, "rb");
    if (!file) {
        return false;
    }
    // A pipe does not know its size.
    long size = 0;
    if (file != stdin && fseek(file, 0, SEEK_END) == 0) {
        size = ftell(file);
        rewind(file);
    }
    size_t wanted =
        (size_t)smaller(size > 0 && size < LONG_MAX ? size : BUFSIZ, (int64_t)most_bytes) + 1;
    for (size_t count = wanted; count == wanted && contents->size <= most_bytes;) {
        count = fread(extend_bytes(contents, wanted), 1, wanted, file);
        contents->size -= wanted - count;
    }
    int problem = ferror(file) ? errno : 0;
    fclose(file);
    errno = contents->size > most_bytes ? EFBIG : problem;
    return errno == 0;
}
