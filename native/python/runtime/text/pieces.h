// What the files of text/ and system/ share: making strings, and copying parts of them.

#pragma once

#include "text.h"

#include <string.h>

#define LONGEST_TEXT (INT64_MAX / 16)

// For work on eight narrow characters at a time.
#define ONE_IN_EACH_BYTE UINT64_C(0x0101010101010101)
#define TOP_OF_EACH_BYTE UINT64_C(0x8080808080808080)

extern Str py_empty_str;
extern Str py_narrow_characters[256];
extern bool py_narrow_spaces[256];

static inline uint64_t py_eight_bytes(const uint8_t* bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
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
    return text;
}

static inline Value py_narrow_text(const uint8_t* characters, int64_t length) {
    if (length <= 1) {
        return VALUE_OF(length == 1 ? &py_narrow_characters[*characters] : &py_empty_str);
    }
    Str* text = py_new_str(length, false);
    memcpy(text + 1, characters, (size_t)length);
    return VALUE_OF(text);
}

Value py_wide_character_text(uint32_t character);

static inline Value py_character_text(uint32_t character) {
    return LIKELY(character < 256) ? VALUE_OF(&py_narrow_characters[character])
                                   : py_wide_character_text(character);
}

static inline bool py_is_blank(uint32_t character) {
    return LIKELY(character < 256) ? py_narrow_spaces[character] : py_is_space(character);
}

Value py_substring(const Str* text, int64_t start, int64_t end);
bool py_are_ascii(const uint8_t* bytes, int64_t size);
bool py_needs_width(const Str* text, int64_t start, int64_t end);

// Converts them to the width that is asked for, in which they must fit.
void py_copy_characters(void* target, bool is_wide, const Str* text, int64_t start, int64_t end);

// Room for so many more characters, which the caller fills in. It may make the builder wide.
void* py_extend_text(Builder* out, int64_t count, bool is_wide);
void py_append_narrow(Builder* out, const void* characters, int64_t count);
void py_append_part(Builder* out, const Str* text, int64_t start, int64_t end);
void py_append_repeated(Builder* out, uint32_t character, int64_t count); // None, if negative.
void py_append_unsigned(Builder* out, uint64_t number, unsigned base, int least_digits);
void py_append_escape(Builder* out, uint32_t character); // As \xe9, \u20ac or \U0001f600.

// The first place of `part` that lies wholly between `start` and `end`, or the last. -1 if none.
int64_t py_find_text(const Str* text, const Str* part, int64_t start, int64_t end);
int64_t py_find_last_text(const Str* text, const Str* part, int64_t start, int64_t end);
bool py_text_is_at(const Str* text, const Str* part, int64_t start);
bool py_text_is(Value text, const char* ascii);

// `complaint` has a %T for the type of what is no str.
static inline const Str* py_expect_str(Value value, const char* complaint) {
    if (UNLIKELY(!py_is_str(value))) {
        py_fail(&py_type_error, complaint, value);
    }
    return AS(Str, value);
}

// `argument` is as "replace() argument 1".
const Str* py_str_argument(Value value, const char* argument);

// Of an argument that CPython keeps in a C `int`.
int py_int_argument(Value value);

bool py_exceeds_index(Value integer); // It needs more than 64 bits.

Value py_iterate_str(Value self);
Value py_iterate_str_backwards(Value self);
