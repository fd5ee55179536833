// Code that is being written, and the labels in it.

#ifndef SELFCC_ENCODER_H
#define SELFCC_ENCODER_H

#include "allocator.h"

// A place that is to hold the distance from `origin` to a label.
typedef struct {
    int place;
    int origin;
    int label;
} Fixup;

typedef struct {
    Symbol* symbol;          // Receives the bytes and the relocations.
    LIST(int) label_offsets; // -1 until it is placed.
    LIST(Fixup) fixups;
} Encoder;

static inline int offset_of_end(const Encoder* encoder) {
    return (int)encoder->symbol->bytes.size;
}

static inline int new_code_label(Encoder* encoder) {
    PUSH_SCRATCH(encoder->label_offsets, -1);
    return encoder->label_offsets.count - 1;
}

static inline void place_label(Encoder* encoder, int label) {
    encoder->label_offsets.items[label] = offset_of_end(encoder);
}

static inline int distance_of(const Encoder* encoder, const Fixup* fixup) {
    ASSERT(encoder->label_offsets.items[fixup->label] >= 0);
    return encoder->label_offsets.items[fixup->label] - fixup->origin;
}

static inline void close_symbol(Encoder* encoder) {
    encoder->symbol->kind = SYMBOL_CODE;
    encoder->symbol->size = offset_of_end(encoder);
    encoder->symbol->alignment = (int)larger(encoder->symbol->alignment, 16);
}

#endif
