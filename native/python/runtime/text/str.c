// The type str: making one, its items, its hash, its order and its repr.

#include "../containers/sequences.h"
#include "../numbers/numbers.h"
#include "pieces.h"
#include "unicode.h"

Str py_empty_str = {.type = &py_str_type, .characters = ""};
ShortStr py_narrow_characters[256];
bool py_narrow_spaces[256];

void py_start_text(void) {
    for (uint32_t code = 0; code < 256; code++) {
        ShortStr* text = &py_narrow_characters[code];
        *text = (ShortStr){
            {.type = &py_str_type, .length = 1, .characters = text->words, .is_short = true},
            {code, 0}};
        py_narrow_spaces[code] = py_is_space(code);
    }
}

Value py_wide_character_text(uint32_t character) {
    Str* text = py_new_str(1, true);
    *(uint32_t*)text->characters = character;
    return VALUE_OF(text);
}

bool py_are_ascii(const uint8_t* bytes, int64_t size) {
    if (size < 8) {
        unsigned seen = 0;
        for (int64_t index = 0; index < size; index++) {
            seen |= bytes[index];
        }
        return seen < 128;
    }
    for (int64_t index = 0; index < size - 8; index += 8) {
        if (py_eight_bytes(bytes + index) & TOP_OF_EACH_BYTE) {
            return false;
        }
    }
    return !(py_eight_bytes(bytes + size - 8) & TOP_OF_EACH_BYTE);
}

bool py_needs_width(const Str* text, int64_t start, int64_t end) {
    if (text->is_wide) {
        const uint32_t* characters = text->characters;
        for (int64_t index = start; index < end; index++) {
            if (characters[index] > 255) {
                return true;
            }
        }
    }
    return false;
}

void py_copy_characters(void* target, bool is_wide, const Str* text, int64_t start, int64_t end) {
    const void* source = py_characters_from(text, start);
    int64_t count = end - start;
    if (LIKELY(is_wide == text->is_wide)) {
        py_copy_bytes(target, source, py_size_of_characters(count, is_wide));
    } else if (is_wide) {
        for (int64_t index = 0; index < count; index++) {
            ((uint32_t*)target)[index] = ((const uint8_t*)source)[index];
        }
    } else {
        for (int64_t index = 0; index < count; index++) {
            ((uint8_t*)target)[index] = (uint8_t)((const uint32_t*)source)[index];
        }
    }
}

Value py_substring(const Str* text, int64_t start, int64_t end) {
    if (end - start == text->length) {
        return VALUE_OF(text);
    }
    if (LIKELY(!text->is_wide)) {
        const uint8_t* bytes = (uint8_t*)text->characters + start;
        int64_t readable = text->is_short ? LONGEST_SHORT_STR : text->length;
        if (end - start >= 2 && end - start <= 8 && start + 8 <= readable) {
            uint64_t kept_bits = UINT64_MAX >> (8 - (end - start)) * 8;
            return py_short_text(py_eight_bytes(bytes) & kept_bits, 0, end - start);
        }
        return py_narrow_text(bytes, end - start);
    }
    if (end - start <= 1) {
        return end > start ? py_character_text(py_character_at(text, start))
                           : VALUE_OF(&py_empty_str);
    }
    Str* part = py_new_str(end - start, py_needs_width(text, start, end));
    py_copy_characters(part->characters, part->is_wide, text, start, end);
    return VALUE_OF(part);
}

Value py_str_span(Value text, Span span) {
    const Str* whole = AS(Str, text);
    if (span.count <= 0) {
        return VALUE_OF(&py_empty_str);
    }
    if (span.step == 1 || span.count == 1) {
        return py_substring(whole, span.start, span.start + span.count);
    }
    if (whole->is_wide) {
        Builder out = {0};
        for (int64_t index = 0; index < span.count; index++) {
            py_append_character(&out, py_character_at(whole, span.start + index * span.step));
        }
        return py_finish_text(&out);
    }
    Str* part = py_new_str(span.count, false);
    const uint8_t* source = whole->characters;
    uint8_t* target = part->characters;
    for (int64_t index = 0; index < span.count; index++) {
        target[index] = source[span.start + index * span.step];
    }
    return VALUE_OF(part);
}

static NOT_INLINED Value get_str_item_slowly(Value text, Value key) {
    int64_t length = AS(Str, text)->length;
    if (py_is_a(key, &py_slice_type)) {
        return py_str_span(text, py_span_of_slice(key, length));
    }
    Value integer = py_as_int(key);
    if (integer == ABSENT) {
        py_fail(&py_type_error, "string indices must be integers, not '%T'", key);
    }
    int64_t index = py_clamped(integer);
    index += index < 0 ? length : 0;
    if (index >= 0 && index < length) {
        return py_character_text(py_character_at(AS(Str, text), index));
    }
    if (!py_fits_index(integer)) {
        py_fail(&py_index_error, "cannot fit '%T' into an index-sized integer", key);
    }
    py_fail(&py_index_error, "string index out of range");
}

Value py_str_get_item(Value text, Value key) {
    const Str* whole = AS(Str, text);
    if (LIKELY(py_is_small(key) && (uint64_t)py_untag(key) < (uint64_t)whole->length)) {
        return py_character_text(py_character_at(whole, py_untag(key)));
    }
    return get_str_item_slowly(text, key);
}

static inline uint64_t stir_text_hash(uint64_t state, uint64_t word) {
    state = (state + word) * SCATTERING_FACTOR;
    return state ^ (state >> 32);
}

static inline uint32_t hash_last_words(uint64_t state, uint64_t first, uint64_t second) {
    state = stir_text_hash(stir_text_hash(state << 59 | state >> 5, first), second);
    return (uint32_t)(state * SCATTERING_FACTOR >> 32);
}

static NOT_INLINED uint32_t hash_characters(const Str* text) {
    const uint8_t* bytes = text->characters;
    size_t size = py_size_of_characters(text->length, text->is_wide);
    uint64_t last[2] = {0, 0};
    if (size <= sizeof last) {
        memcpy(last, bytes, size);
        return hash_last_words(size, last[0], last[1]);
    }
    uint64_t state = size;
    for (size_t index = 0; index < size - sizeof last; index += 8) {
        state = stir_text_hash(state, py_eight_bytes(bytes + index));
    }
    memcpy(last, bytes + size - sizeof last, sizeof last);
    return hash_last_words(state, last[0], last[1]);
}

int64_t py_str_hash(Value text) {
    Str* whole = AS(Str, text);
    if (LIKELY(whole->is_short)) {
        const uint64_t* words = AS(ShortStr, text)->words;
        whole->hash = hash_last_words((uint64_t)whole->length, words[0], words[1]);
    } else if (whole->hash == 0) {
        whole->hash = hash_characters(whole);
    }
    return whole->hash;
}

// They have the same length.
bool py_str_equal_slowly(const Str* one, const Str* other) {
    if (one == other || one->is_wide != other->is_wide) {
        return one == other;
    }
    const uint8_t* bytes = one->characters;
    const uint8_t* other_bytes = other->characters;
    size_t size = py_size_of_characters(one->length, one->is_wide);
    if (size < 8) {
        return memcmp(bytes, other_bytes, size) == 0;
    }
    for (size_t index = 0; index < size - 8; index += 8) {
        if (py_eight_bytes(bytes + index) != py_eight_bytes(other_bytes + index)) {
            return false;
        }
    }
    return py_eight_bytes(bytes + size - 8) == py_eight_bytes(other_bytes + size - 8);
}

bool py_text_is(Value text, const char* ascii) {
    const Str* whole = AS(Str, text);
    size_t size = strlen(ascii);
    return !whole->is_wide && (size_t)whole->length == size &&
           memcmp(whole->characters, ascii, size) == 0;
}

int py_str_order(Value left, Value right) {
    const Str* one = AS(Str, left);
    const Str* other = AS(Str, right);
    int64_t shared = one->length < other->length ? one->length : other->length;
    int order = 0;
    if (LIKELY(!one->is_wide && !other->is_wide)) {
        order = memcmp(one->characters, other->characters, (size_t)shared);
    } else {
        for (int64_t index = 0; index < shared && order == 0; index++) {
            order = (int)py_character_at(one, index) - (int)py_character_at(other, index);
        }
    }
    return order != 0 ? order : (one->length > shared) - (other->length > shared);
}

static Value compare_str(Value self, Value other, Comparison how) {
    if (!py_is_str(other)) {
        return PY_NOT_IMPLEMENTED;
    }
    if (how == EQUAL || how == NOT_EQUAL) {
        return py_bool(py_str_equal(self, other) == (how == EQUAL));
    }
    return py_bool(py_order_satisfies(py_str_order(self, other), how));
}

static int64_t length_of_str(Value self) {
    return AS(Str, self)->length;
}

static bool str_contains(Value self, Value item) {
    const Str* part = py_expect_str(item, "'in <string>' requires string as left operand, not %T");
    return py_find_text(AS(Str, self), part, 0, AS(Str, self)->length) >= 0;
}

static void append_str_repr(Builder* out, Value self) {
    const Str* text = AS(Str, self);
    uint32_t quote = py_has_character(text, '\'') && !py_has_character(text, '"') ? '"' : '\'';
    py_append_character(out, quote);
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        if (character == quote || character == '\\') {
            py_append_character(out, '\\');
            py_append_character(out, character);
        } else if ((character >= ' ' && character <= '~') ||
                   py_is_among(character, &py_printable_codes)) {
            py_append_character(out, character);
        } else if (character == '\n' || character == '\r' || character == '\t') {
            py_append_narrow(out, character == '\n' ? "\\n" : character == '\r' ? "\\r" : "\\t", 2);
        } else {
            py_append_escape(out, character);
        }
    }
    py_append_character(out, quote);
}

//: class str
Type py_str_type = {
    .type = &py_type_type,
    .name = "str",
    .repr = append_str_repr,
    .hash = py_str_hash,
    .compare = compare_str,
    .length = length_of_str,
    .contains = str_contains,
    .get_item = py_str_get_item,
    .iterate = py_iterate_str,
    .reversed = py_reverse_by_index,
};

//: str lacks encode
