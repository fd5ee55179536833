#include "output.h"

#include "../base/diagnostics.h"

#include <string.h>

static void note_entry(Output* output, const char* label, size_t size, int form) {
    PUSH(output->map,
         ((MapEntry){label, output->bytes.size, size, output->open_parts.count, form}));
}

void open_part(Output* output, const char* label) {
    note_entry(output, label, 0, MAP_BYTES);
    PUSH(output->open_parts, output->map.count - 1);
}

void close_part(Output* output) {
    MapEntry* part = &output->map.items[POP(output->open_parts)];
    part->size = output->bytes.size - part->start;
}

void put_field(Output* output, int width, uint64_t value, const char* label) {
    ASSERT(width == 8 || value >> 8 * width == 0);
    note_entry(output, label, (size_t)width, MAP_NUMBER);
    append_integer(&output->bytes, value, width);
}

void put_big_endian(Output* output, int width, uint64_t value, const char* label) {
    note_entry(output, label, (size_t)width, MAP_BIG_ENDIAN_NUMBER);
    while (width-- > 0) {
        append_integer(&output->bytes, value >> 8 * width, 1);
    }
}

void put_text(Output* output, size_t width, const char* text, const char* label) {
    ASSERT(strlen(text) <= width);
    note_entry(output, label, width, MAP_TEXT);
    memcpy(extend_bytes(&output->bytes, width), text, strlen(text));
}

void put_bytes(Output* output, Bytes bytes, const char* label) {
    note_entry(output, label, bytes.size, MAP_BYTES);
    append_bytes(&output->bytes, bytes.data, bytes.size);
}

void put_output(Output* output, const Output* part, const char* label) {
    open_part(output, label);
    for (int index = 0; index < part->map.count; index++) {
        MapEntry entry = part->map.items[index];
        entry.start += output->bytes.size;
        entry.depth += output->open_parts.count;
        PUSH(output->map, entry);
    }
    append_bytes(&output->bytes, part->bytes.data, part->bytes.size);
    close_part(output);
}

void pad_output_to(Output* output, int64_t offset) {
    ASSERT(offset >= size_of_output(output));
    extend_bytes(&output->bytes, (size_t)offset - output->bytes.size);
}
