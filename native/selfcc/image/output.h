// A file that is being written, with a map of what each of its bytes is for. A label is a name, or
// "Name: what it means". Native mode shows them, so they also stand in for comments here.

#ifndef SELFCC_OUTPUT_H
#define SELFCC_OUTPUT_H

#include "../base/bytes.h"

typedef struct {
    const char* label;
    size_t start;
    size_t size;
    int depth;

    enum { MAP_BYTES, MAP_NUMBER, MAP_BIG_ENDIAN_NUMBER, MAP_TEXT } form;
} MapEntry;

// All zeros is an empty one.
typedef struct {
    Bytes bytes;
    LIST(MapEntry) map;
    LIST(int) open_parts;
} Output;

// What is put between these two belongs to the part.
void open_part(Output* output, const char* label);
void close_part(Output* output);

void put_field(Output* output, int width, uint64_t value, const char* label);
void put_big_endian(Output* output, int width, uint64_t value, const char* label);
void put_text(Output* output, size_t width, const char* text, const char* label); // Then zeros.
void put_bytes(Output* output, Bytes bytes, const char* label);
void put_output(Output* output, const Output* part, const char* label);
void pad_output_to(Output* output, int64_t offset);

static inline int64_t size_of_output(const Output* output) {
    return (int64_t)output->bytes.size;
}

#endif
