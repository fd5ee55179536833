// Taking characters off the ends of a str, and adding them there.

#include "../numbers/numbers.h"
#include "pieces.h"

enum { STRIP_LEFT = 1, STRIP_RIGHT = 2 };

// A loop strips the same characters again and again, so their table is kept.
static Value stripped_characters;
static bool is_narrow_stripped[256];

static void mark_stripped_characters(bool is_stripped) {
    const Str* characters = AS(Str, stripped_characters);
    for (int64_t index = 0; index < characters->length; index++) {
        uint32_t character = py_character_at(characters, index);
        if (character < 256) {
            is_narrow_stripped[character] = is_stripped;
        }
    }
}

static NOT_INLINED void choose_stripped_characters(Value characters, int sides) {
    if (!py_is_str(characters)) {
        const char* side = sides == STRIP_LEFT ? "l" : sides == STRIP_RIGHT ? "r" : "";
        py_fail(&py_type_error, "%sstrip arg must be None or str", side);
    }
    if (stripped_characters == ABSENT) {
        py_add_roots(&stripped_characters, sizeof stripped_characters);
    } else {
        mark_stripped_characters(false);
    }
    stripped_characters = characters;
    mark_stripped_characters(true);
}

static inline bool is_stripped_character(uint32_t character, Value characters) {
    if (!py_is_given(characters)) {
        return py_is_blank(character);
    }
    const Str* choices = AS(Str, characters);
    if (character < 256 || !choices->is_wide) {
        return character < 256 && is_narrow_stripped[character];
    }
    return py_find_character(choices, character, 0, choices->length) >= 0;
}

static NOT_INLINED Value strip_wide(const Str* text, Value characters, int sides) {
    int64_t start = 0;
    int64_t end = text->length;
    while (sides & STRIP_LEFT && start < end &&
           is_stripped_character(py_character_at(text, start), characters)) {
        start++;
    }
    while (sides & STRIP_RIGHT && start < end &&
           is_stripped_character(py_character_at(text, end - 1), characters)) {
        end--;
    }
    return py_substring(text, start, end);
}

static inline Value strip_sides(Value self, Value characters, int sides) {
    const Str* text = AS(Str, self);
    const bool* is_stripped = py_narrow_spaces;
    if (py_is_given(characters)) {
        if (UNLIKELY(characters != stripped_characters)) {
            choose_stripped_characters(characters, sides);
        }
        is_stripped = is_narrow_stripped;
    }
    if (UNLIKELY(text->is_wide)) {
        return strip_wide(text, characters, sides);
    }
    const uint8_t* bytes = text->characters;
    int64_t start = 0;
    int64_t end = text->length;
    while (sides & STRIP_LEFT && start < end && is_stripped[bytes[start]]) {
        start++;
    }
    while (sides & STRIP_RIGHT && start < end && is_stripped[bytes[end - 1]]) {
        end--;
    }
    return end - start == text->length ? self : py_substring(text, start, end);
}

//: str.strip(self, characters=, /) -> str
Value py_str_strip(Value self, Value characters) {
    return strip_sides(self, characters, STRIP_LEFT | STRIP_RIGHT);
}

//: str.lstrip(self, characters=, /) -> str
Value py_str_lstrip(Value self, Value characters) {
    return strip_sides(self, characters, STRIP_LEFT);
}

//: str.rstrip(self, characters=, /) -> str
Value py_str_rstrip(Value self, Value characters) {
    return strip_sides(self, characters, STRIP_RIGHT);
}

static uint32_t fill_character(Value fill) {
    if (fill == ABSENT) {
        return ' ';
    }
    const Str* text = py_expect_str(fill, "The fill character must be a unicode character, not %T");
    if (text->length != 1) {
        py_fail(&py_type_error, "The fill character must be exactly one character long");
    }
    return py_character_at(text, 0);
}

static int64_t missing_width(Value self, int64_t width) {
    return width > AS(Str, self)->length ? width - AS(Str, self)->length : 0;
}

static Value pad_str(Value self, int64_t before, int64_t after, Value fill) {
    uint32_t character = fill_character(fill);
    if (before == 0 && after == 0) {
        return self;
    }
    Builder out = {0};
    py_append_repeated(&out, character, before);
    py_append_text(&out, self);
    py_append_repeated(&out, character, after);
    return py_finish_text(&out);
}

//: str.ljust(self, width, fill=, /) -> str
Value py_str_ljust(Value self, int64_t width, Value fill) {
    return pad_str(self, 0, missing_width(self, width), fill);
}

//: str.rjust(self, width, fill=, /) -> str
Value py_str_rjust(Value self, int64_t width, Value fill) {
    return pad_str(self, missing_width(self, width), 0, fill);
}

// An odd one goes on the left if the width is odd too.
//: str.center(self, width, fill=, /) -> str
Value py_str_center(Value self, int64_t width, Value fill) {
    int64_t missing = missing_width(self, width);
    int64_t before = missing / 2 + (missing % 2 == 1 && width % 2 == 1);
    return pad_str(self, before, missing - before, fill);
}

//: str.zfill(self, width, /) -> str
Value py_str_zfill(Value self, int64_t width) {
    const Str* text = AS(Str, self);
    uint32_t first = text->length > 0 ? py_character_at(text, 0) : 0;
    int64_t sign_length = first == '+' || first == '-';
    Builder out = {0};
    py_append_part(&out, text, 0, sign_length);
    py_append_repeated(&out, '0', missing_width(self, width));
    py_append_part(&out, text, sign_length, text->length);
    return py_finish_text(&out);
}
