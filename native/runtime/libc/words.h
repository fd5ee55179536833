// Looking at eight bytes at once. They need not be aligned on any target of selfcc.

#pragma once

#include <stddef.h>

typedef unsigned long long Word;

static const Word EACH_BYTE = 0x0101010101010101;

static inline Word word_at(const void* place) {
    return *(const Word*)place;
}

// The top bit of the first zero byte is set, and none before it.
static inline Word zeros_in(Word word) {
    return (word - EACH_BYTE) & ~word & EACH_BYTE << 7;
}

static inline size_t first_marked_byte(Word marks) {
    return (size_t)__builtin_ctzll(marks) / 8;
}

// A word that starts in a text may run past its end. That does no harm within one page, except in
// the interpreter, which knows where each object ends.
static inline int can_read_word_at(const void* place) {
#ifdef __SELFCC_INTERPRETED__
    (void)place;
    return 0;
#else
    return (size_t)place % 4096 <= 4096 - sizeof(Word);
#endif
}

// The first byte that is `wanted` or zero.
static inline char* find_or_end(const char* text, unsigned char wanted) {
    for (;;) {
        while (can_read_word_at(text)) {
            Word marks = zeros_in(word_at(text)) | zeros_in(word_at(text) ^ wanted * EACH_BYTE);
            if (marks) {
                return (char*)text + first_marked_byte(marks);
            }
            text += sizeof(Word);
        }
        if (*text == '\0' || (unsigned char)*text == wanted) {
            return (char*)text;
        }
        text++;
    }
}
