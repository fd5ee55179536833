// Strings in the making. A builder's block starts with room for a Str, so finishing copies nothing.

#include "pieces.h"

enum { FIRST_BUILDER_CAPACITY = 32 };

static Str builder_contents(const Builder* out) {
    return (Str){.length = out->length, .characters = out->characters, .is_wide = out->is_wide};
}

void py_enlarge_builder(Builder* out, int64_t count, bool is_wide) {
    if (out->capacity == 0 && count <= FIRST_BUILDER_CAPACITY && !is_wide) {
        out->characters = py_new_str(FIRST_BUILDER_CAPACITY, false)->characters;
        out->capacity = FIRST_BUILDER_CAPACITY;
        return;
    }
    if (count > LONGEST_TEXT - out->length) {
        py_fail_for_memory();
    }
    int64_t needed = out->length + count;
    int64_t capacity = out->capacity;
    if (needed > capacity) {
        capacity = capacity == 0 ? FIRST_BUILDER_CAPACITY : capacity * 2;
        capacity = capacity < needed ? needed : capacity;
    }
    Str* larger = py_new_str(capacity, is_wide || out->is_wide);
    if (out->length > 0) {
        Str contents = builder_contents(out);
        py_copy_characters(larger->characters, larger->is_wide, &contents, 0, out->length);
    }
    out->characters = larger->characters;
    out->capacity = capacity;
    out->is_wide = larger->is_wide;
}

void py_reserve_text(Builder* out, int64_t count) {
    if (count > out->capacity - out->length) {
        py_enlarge_builder(out, count, false);
    }
}

void py_append_character(Builder* out, uint32_t character) {
    if (UNLIKELY(out->length == out->capacity || (character > 255 && !out->is_wide))) {
        py_enlarge_builder(out, 1, character > 255);
    }
    if (out->is_wide) {
        ((uint32_t*)out->characters)[out->length++] = character;
    } else {
        ((uint8_t*)out->characters)[out->length++] = (uint8_t)character;
    }
}

static NOT_INLINED void append_part_slowly(Builder* out, const Str* text, int64_t start,
                                           int64_t end) {
    bool is_wide = text->is_wide && (out->is_wide || py_needs_width(text, start, end));
    void* room = py_extend_text(out, end - start, is_wide);
    py_copy_characters(room, out->is_wide, text, start, end);
}

void py_append_narrow(Builder* out, const void* characters, int64_t count) {
    if (count <= 0) {
        return;
    }
    if (LIKELY(!out->is_wide)) {
        py_copy_bytes(py_extend_text(out, count, false), characters, (size_t)count);
    } else {
        append_part_slowly(out, &(Str){.characters = (void*)characters}, 0, count);
    }
}

void py_append_part(Builder* out, const Str* text, int64_t start, int64_t end) {
    if (LIKELY(!text->is_wide)) {
        py_append_narrow(out, (uint8_t*)text->characters + start, end - start);
    } else if (start < end) {
        append_part_slowly(out, text, start, end);
    }
}

void py_append_text(Builder* out, Value text) {
    const Str* whole = AS(Str, text);
    if (whole->is_short && !out->is_wide && out->capacity - out->length >= LONGEST_SHORT_STR) {
        // Its padding is zeros, as the builder's unused room is.
        py_copy_short((uint8_t*)out->characters + out->length, whole);
        out->length += whole->length;
    } else {
        py_append_part(out, whole, 0, whole->length);
    }
}

void py_append_some(Builder* out, uint32_t character, int64_t count) {
    void* room = py_extend_text(out, count, character > 255);
    if (!out->is_wide) {
        memset(room, (int)character, (size_t)count);
        return;
    }
    for (int64_t index = 0; index < count; index++) {
        ((uint32_t*)room)[index] = character;
    }
}

Value py_finish_text(Builder* out) {
    Value result;
    bool is_mostly_empty = out->capacity > 2 * out->length + FIRST_BUILDER_CAPACITY;
    if (!out->is_wide && (out->length <= 1 || is_mostly_empty)) {
        result = py_narrow_text(out->characters, out->length);
    } else {
        Str* text = (Str*)out->characters - 1;
        text->length = out->length;
        text->is_short = !out->is_wide && out->length <= LONGEST_SHORT_STR;
        result = VALUE_OF(text);
    }
    *out = (Builder){0};
    return result;
}

void py_append_unsigned(Builder* out, uint64_t number, unsigned base, int least_digits) {
    char digits[64];
    int count = 0;
    for (; number > 0 || count < least_digits; number /= base) {
        digits[sizeof digits - (size_t)++count] = "0123456789abcdef"[number % base];
    }
    py_append_narrow(out, digits + sizeof digits - count, count);
}

void py_append_escape(Builder* out, uint32_t character) {
    int digits = character < 0x100 ? 2 : character < 0x10000 ? 4 : 8;
    py_append_narrow(out, digits == 2 ? "\\x" : digits == 4 ? "\\u" : "\\U", 2);
    py_append_unsigned(out, character, 16, digits);
}
