// What the files of text/ and system/ share: making strings, and copying parts of them.

#pragma once

#include "text.h"

#include <string.h>

#define LONGEST_TEXT (INT64_MAX / 16)

#define SCATTERING_FACTOR UINT64_C(0x9E3779B97F4A7C15) // 2^64 divided by the golden ratio.

// For work on eight narrow characters at a time.
#define ONE_IN_EACH_BYTE UINT64_C(0x0101010101010101)
#define TOP_OF_EACH_BYTE UINT64_C(0x8080808080808080)

enum { FIRST_WIDE_SPACE = 0x1680 };

extern Str py_empty_str;
extern ShortStr py_narrow_characters[256];
extern bool py_narrow_spaces[256];

static inline Str* py_narrow_character(size_t code) {
    return &py_narrow_characters[code].head;
}

static inline uint64_t py_eight_bytes(const uint8_t* bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// Sets the top bit of the first byte that is below `least` or is no ASCII, and of none before it.
static inline uint64_t py_mark_unusual_bytes(uint64_t word, uint8_t least) {
    return ((word - least * ONE_IN_EACH_BYTE) | word) & TOP_OF_EACH_BYTE;
}

// The same, of the first byte that is zero.
static inline uint64_t py_mark_zero_bytes(uint64_t word) {
    return (word - ONE_IN_EACH_BYTE) & ~word & TOP_OF_EACH_BYTE;
}

// All the bits of the bytes before the first mark. With none, those of the first seven.
static inline uint64_t py_bits_before_mark(uint64_t marks) {
    return (marks ^ (marks - 1)) >> 8;
}

static inline int64_t py_bytes_before_mark(uint64_t marks) {
    return (int64_t)((py_bits_before_mark(marks) & ONE_IN_EACH_BYTE) * ONE_IN_EACH_BYTE >> 56);
}

// As `memcpy`, of one byte or more. For a few, the call would be most of the work.
static inline void py_copy_bytes(uint8_t* target, const uint8_t* source, size_t size) {
    if (size < 4) {
        target[0] = source[0];
        target[size / 2] = source[size / 2];
        target[size - 1] = source[size - 1];
    } else if (size <= 8) {
        memcpy(target, source, 4);
        memcpy(target + size - 4, source + size - 4, 4);
    } else {
        memcpy(target, source, size);
    }
}

// With its padding.
static inline void py_copy_short(uint8_t* target, const Str* text) {
    const uint64_t* words = ((const ShortStr*)text)->words;
    memcpy(target, &words[0], 8);
    memcpy(target + 8, &words[1], 8);
}

static inline size_t py_size_of_characters(int64_t count, bool is_wide) {
    return (size_t)count << (is_wide ? 2 : 0);
}

static inline void* py_characters_from(const Str* text, int64_t index) {
    return (char*)text->characters + py_size_of_characters(index, text->is_wide);
}

// The caller fills it in. Its characters are in the same block, so the collector need not look in.
static inline Str* py_new_str(int64_t length, bool is_wide) {
    Str* text = py_allocate_plain(sizeof(Str) + py_size_of_characters(length, is_wide));
    text->type = &py_str_type;
    text->length = length;
    text->characters = text + 1;
    text->is_wide = is_wide;
    text->is_short = !is_wide && length > 0 && length <= LONGEST_SHORT_STR;
    return text;
}

// Of two or more characters, which are the bytes of the words, the lowest first.
static inline Value py_short_text(uint64_t first, uint64_t second, int64_t length) {
    ShortStr* text = py_allocate_plain(sizeof(ShortStr));
    text->head.type = &py_str_type;
    text->head.length = length;
    text->head.characters = text->words;
    text->head.is_short = true;
    text->words[0] = first;
    text->words[1] = second;
    return VALUE_OF(text);
}

static inline Value py_narrow_text(const uint8_t* characters, int64_t length) {
    if (length <= 1) {
        return VALUE_OF(length == 1 ? py_narrow_character(*characters) : &py_empty_str);
    }
    Str* text = py_new_str(length, false);
    py_copy_bytes((uint8_t*)(text + 1), characters, (size_t)length);
    return VALUE_OF(text);
}

Value py_wide_character_text(uint32_t character);

static inline Value py_character_text(uint32_t character) {
    return LIKELY(character < 256) ? VALUE_OF(py_narrow_character(character))
                                   : py_wide_character_text(character);
}

static inline bool py_is_blank(uint32_t character) {
    return character < 256 ? py_narrow_spaces[character]
                           : character >= FIRST_WIDE_SPACE && py_is_space(character);
}

Value py_substring(const Str* text, int64_t start, int64_t end);
bool py_are_ascii(const uint8_t* bytes, int64_t size);
bool py_needs_width(const Str* text, int64_t start, int64_t end);

// Of one or more. It converts them to the width that is asked for, in which they must fit.
void py_copy_characters(void* target, bool is_wide, const Str* text, int64_t start, int64_t end);

NOT_INLINED void py_enlarge_builder(Builder* out, int64_t count, bool is_wide);

// Room for one or more characters, which the caller fills in. It may make the builder wide.
static inline void* py_extend_text(Builder* out, int64_t count, bool is_wide) {
    if (UNLIKELY(count > out->capacity - out->length || is_wide > out->is_wide)) {
        py_enlarge_builder(out, count, is_wide);
    }
    void* room = (char*)out->characters + py_size_of_characters(out->length, out->is_wide);
    out->length += count;
    return room;
}

void py_reserve_text(Builder* out, int64_t count); // Room that is not yet part of the text.
void py_append_narrow(Builder* out, const void* characters, int64_t count);
void py_append_part(Builder* out, const Str* text, int64_t start, int64_t end);
void py_append_some(Builder* out, uint32_t character, int64_t count);
void py_append_unsigned(Builder* out, uint64_t number, unsigned base, int least_digits);
void py_append_escape(Builder* out, uint32_t character); // As \xe9, \u20ac or \U0001f600.

// None, if `count` is negative.
static inline void py_append_repeated(Builder* out, uint32_t character, int64_t count) {
    if (count > 0) {
        py_append_some(out, character, count);
    }
}

// The first place of `part` that lies wholly between `start` and `end`, or the last. -1 if none.
int64_t py_find_text(const Str* text, const Str* part, int64_t start, int64_t end);
int64_t py_find_last_text(const Str* text, const Str* part, int64_t start, int64_t end);
int64_t py_find_character(const Str* text, uint32_t character, int64_t start, int64_t end);
bool py_text_is_at(const Str* text, const Str* part, int64_t start);
bool py_text_is(Value text, const char* ascii);

static inline bool py_has_character(const Str* text, uint8_t character) {
    return py_find_character(text, character, 0, text->length) >= 0;
}

// `complaint` has a %T for the type of what is no str.
static inline const Str* py_expect_str(Value value, const char* complaint) {
    if (UNLIKELY(!py_is_str(value))) {
        py_fail(&py_type_error, complaint, value);
    }
    return AS(Str, value);
}

// `argument` is as "replace() argument 1".
const Str* py_str_argument(Value value, const char* argument);

int64_t py_clamped_index(Value value); // As `py_index`, with no OverflowError.

// Of an argument that CPython keeps in a C `int`.
int py_int_argument(Value value);

Value py_iterate_str(Value self);
