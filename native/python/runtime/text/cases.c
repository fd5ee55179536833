// Upper and lower case, by Unicode's full mappings: one character may become up to three.

#include "pieces.h"
#include "unicode.h"

enum { CAPITAL_SIGMA = 0x3A3, FINAL_SIGMA = 0x3C2, CASE_BIT = 0x20 };

static bool is_cased_character(uint32_t character) {
    return py_is_lower_case(character) || py_is_upper_case(character) ||
           py_is_title_case(character);
}

// The nearest character on that side, accents and the like aside, is a letter that has a case.
static bool has_cased_neighbour(const Str* text, int64_t index, int step) {
    for (index += step; index >= 0 && index < text->length; index += step) {
        uint32_t character = py_character_at(text, index);
        if (!py_is_among(character, &py_case_ignorable_codes)) {
            return is_cased_character(character);
        }
    }
    return false;
}

static inline uint32_t flip_ascii_case(uint32_t character, uint32_t first_letter) {
    return character - first_letter < 26 ? character ^ CASE_BIT : character;
}

static void append_lower_case(Builder* out, const Str* text, int64_t index) {
    uint32_t character = py_character_at(text, index);
    if (character < 128) {
        py_append_character(out, flip_ascii_case(character, 'A'));
    } else if (character == CAPITAL_SIGMA && has_cased_neighbour(text, index, -1) &&
               !has_cased_neighbour(text, index, 1)) {
        py_append_character(out, FINAL_SIGMA);
    } else {
        py_append_mapped(out, character, &py_to_lower);
    }
}

// Flips the case of the 26 letters from `first_letter` on. ABSENT unless the text is ASCII.
static Value flip_ascii_text(const Str* text, uint32_t first_letter) {
    const uint8_t* source = text->characters;
    int64_t length = text->length;
    if (text->is_wide || !py_are_ascii(source, length)) {
        return ABSENT;
    }
    if (length <= 1) {
        return length == 0 ? VALUE_OF(text)
                           : py_character_text(flip_ascii_case(*source, first_letter));
    }
    Str* result = py_new_str(length, false);
    uint8_t* target = result->characters;
    // Adding these sets the top bit of each byte that is at least a letter, or past the letters.
    uint64_t to_first = (128 - first_letter) * ONE_IN_EACH_BYTE;
    uint64_t to_past_last = to_first - 26 * ONE_IN_EACH_BYTE;
    // A short one is padded, and in a longer one the last word overlaps the one before.
    int64_t last = text->is_short ? 8 : length - 8;
    for (int64_t index = 0; last >= 0 && index < last + 8; index += 8) {
        int64_t place = index < last ? index : last;
        uint64_t word = py_eight_bytes(source + place);
        word ^= (((word + to_first) ^ (word + to_past_last)) & TOP_OF_EACH_BYTE) >> 2;
        memcpy(target + place, &word, sizeof word);
    }
    for (int64_t index = 0; last < 0 && index < length; index++) {
        target[index] = (uint8_t)flip_ascii_case(source[index], first_letter);
    }
    return VALUE_OF(result);
}

// ABSENT unless each character maps to one, whatever its neighbours, and the width stays.
static Value map_one_to_one(const Str* text, const CaseMap* map) {
    const Str source = *text; // A copy stays in registers.
    Str* result = py_new_str(source.length, source.is_wide);
    void* target = result->characters;
    uint32_t all_bits = 0;
    for (int64_t index = 0; index < source.length; index++) {
        uint32_t character = py_character_at(&source, index);
        uint32_t mapped = py_map_character(character, map);
        if (UNLIKELY(mapped == SEVERAL_CHARACTERS || character == CAPITAL_SIGMA)) {
            return ABSENT;
        }
        all_bits |= mapped;
        if (source.is_wide) {
            ((uint32_t*)target)[index] = mapped;
        } else {
            ((uint8_t*)target)[index] = (uint8_t)mapped;
        }
    }
    return (all_bits > 255) == source.is_wide ? VALUE_OF(result) : ABSENT;
}

static Value map_case(const Str* text, uint32_t first_letter, const CaseMap* map) {
    Value result = flip_ascii_text(text, first_letter);
    result = result != ABSENT ? result : map_one_to_one(text, map);
    if (result != ABSENT) {
        return result;
    }
    Builder out = {0};
    for (int64_t index = 0; index < text->length; index++) {
        if (map == &py_to_lower) {
            append_lower_case(&out, text, index);
        } else {
            py_append_mapped(&out, py_character_at(text, index), map);
        }
    }
    return py_finish_text(&out);
}

//: str.lower(self) -> str
Value py_str_lower(Value self) {
    return map_case(AS(Str, self), 'A', &py_to_lower);
}

//: str.upper(self) -> str
Value py_str_upper(Value self) {
    return map_case(AS(Str, self), 'a', &py_to_upper);
}

//: str.casefold(self) -> str
Value py_str_casefold(Value self) {
    return map_case(AS(Str, self), 'A', &py_to_folded);
}

//: str.swapcase(self) -> str
Value py_str_swapcase(Value self) {
    const Str* text = AS(Str, self);
    Builder out = {0};
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        if (py_is_upper_case(character)) {
            append_lower_case(&out, text, index);
        } else if (character >= 128 && py_is_lower_case(character)) {
            py_append_mapped(&out, character, &py_to_upper);
        } else {
            py_append_character(&out, flip_ascii_case(character, 'a'));
        }
    }
    return py_finish_text(&out);
}

static Value start_with_capitals(const Str* text, bool is_for_each_word) {
    Builder out = {0};
    bool is_start = true;
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        if (!is_start) {
            append_lower_case(&out, text, index);
        } else if (character < 128) {
            py_append_character(&out, flip_ascii_case(character, 'a'));
        } else {
            py_append_mapped(&out, character, &py_to_title);
        }
        is_start = is_for_each_word && !is_cased_character(character);
    }
    return py_finish_text(&out);
}

//: str.capitalize(self) -> str
Value py_str_capitalize(Value self) {
    return start_with_capitals(AS(Str, self), false);
}

//: str.title(self) -> str
Value py_str_title(Value self) {
    return start_with_capitals(AS(Str, self), true);
}
