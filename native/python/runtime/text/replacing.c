// The methods that put one thing for another all through a str.

#include "../containers/containers.h"
#include "../numbers/numbers.h"
#include "pieces.h"
#include "unicode.h"

static Value replace_narrow_character(const Str* text, uint32_t old, uint32_t replacement) {
    const uint8_t* source = text->characters;
    const int64_t length = text->length;
    Str* result = py_new_str(length, false);
    uint8_t* target = result->characters;
    for (int64_t index = 0; index < length; index++) {
        target[index] = (uint8_t)(source[index] == old ? replacement : source[index]);
    }
    return VALUE_OF(result);
}

//: str.replace(self, old, replacement, count=, /) -> str
Value py_str_replace(Value self, Value old, Value replacement, Value count) {
    const Str* text = AS(Str, self);
    const Str* sought = py_str_argument(old, "replace() argument 1");
    const Str* substitute = py_str_argument(replacement, "replace() argument 2");
    uint64_t most = (uint64_t)(count == ABSENT ? -1 : py_index(count)); // Negative is very many.
    int64_t place = py_find_text(text, sought, 0, text->length);
    if (place < 0 || most == 0) {
        return self;
    }
    if (sought->length == 1 && substitute->length == 1 && !text->is_wide && !substitute->is_wide &&
        most >= (uint64_t)text->length) {
        return replace_narrow_character(text, py_character_at(sought, 0),
                                        py_character_at(substitute, 0));
    }
    Builder out = {0};
    py_reserve_text(&out, text->length + substitute->length);
    int64_t copied = 0;
    for (; place >= 0 && most > 0; most--) {
        py_append_part(&out, text, copied, place);
        py_append_text(&out, replacement);
        copied = place + sought->length;
        place = py_find_text(text, sought, copied + (sought->length == 0), text->length);
    }
    py_append_part(&out, text, copied, text->length);
    return py_finish_text(&out);
}

//: str.expandtabs(self, tabsize=) -> str
Value py_str_expandtabs(Value self, Value tabsize) {
    const Str* text = AS(Str, self);
    int64_t size = tabsize == ABSENT ? 8 : py_int_argument(tabsize);
    Builder out = {0};
    int64_t line_start = 0;
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        if (character != '\t') {
            py_append_character(&out, character);
            line_start = character == '\n' || character == '\r' ? out.length : line_start;
        } else if (size > 0) {
            py_append_repeated(&out, ' ', size - (out.length - line_start) % size);
        }
    }
    return py_finish_text(&out);
}

static void append_translation(Builder* out, Value translation) {
    if (py_is_str(translation)) {
        py_append_text(out, translation);
    } else if (py_is_int(translation)) {
        int64_t code = py_clamped(py_as_int(translation));
        if (code < 0 || code > LARGEST_CODE_POINT) {
            py_fail(&py_value_error, "character mapping must be in range(0x110000)");
        }
        py_append_character(out, (uint32_t)code);
    } else if (translation != PY_NONE) {
        py_fail(&py_type_error, "character mapping must return integer, None or str");
    }
}

//: str.translate(self, table, /) -> str
Value py_str_translate(Value self, Value table) {
    const Str* text = AS(Str, self);
    bool is_dict = py_is_a(table, &py_dict_type);
    Value known[128] = {0};
    Builder out = {0};
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        Value translation = character < 128 ? known[character] : ABSENT;
        if (translation == ABSENT) {
            Value code = SMALL(character);
            translation = is_dict ? py_dict_find(table, code)
                                  : py_attempt(py_get_item_slowly, table, code, &py_lookup_error);
            translation = translation == ABSENT ? code : translation;
            if (character < 128) {
                known[character] = translation;
            }
        }
        if (py_is_small(translation) && (uint64_t)py_untag(translation) <= LARGEST_CODE_POINT) {
            py_append_character(&out, (uint32_t)py_untag(translation));
        } else {
            append_translation(&out, translation);
        }
    }
    return py_finish_text(&out);
}

static Value translation_of_dict(Value dict) {
    if (!py_is_a(dict, &py_dict_type)) {
        py_fail(&py_type_error, "if you give only one argument to maketrans it must be a dict");
    }
    Value table = py_new_dict();
    Value key;
    Value value;
    for (int64_t position = 0; py_dict_next_entry(dict, &position, &key, &value);) {
        if (py_is_str(key)) {
            if (AS(Str, key)->length != 1) {
                py_fail(&py_value_error, "string keys in translate table must be of length 1");
            }
            key = SMALL(py_character_at(AS(Str, key), 0));
        } else if (!py_is_int(key)) {
            py_fail(&py_type_error, "keys in translate table must be strings or integers");
        }
        py_dict_set_item(table, key, value);
    }
    return table;
}

//: str.maketrans(old, replacements=, deleted=, /) -> dict(any, any)
Value py_str_maketrans(Value old, Value replacements, Value deleted) {
    if (replacements == ABSENT) {
        return translation_of_dict(old);
    }
    const Str* to = py_str_argument(replacements, "maketrans() argument 2");
    const Str* dropped =
        deleted == ABSENT ? &py_empty_str : py_str_argument(deleted, "maketrans() argument 3");
    const Str* from = py_expect_str(
        old, "first maketrans argument must be a string if there is a second argument");
    if (from->length != to->length) {
        py_fail(&py_value_error, "the first two maketrans arguments must have equal length");
    }
    Value table = py_new_dict();
    for (int64_t index = 0; index < from->length; index++) {
        py_dict_set_item(table, SMALL(py_character_at(from, index)),
                         SMALL(py_character_at(to, index)));
    }
    for (int64_t index = 0; index < dropped->length; index++) {
        py_dict_set_item(table, SMALL(py_character_at(dropped, index)), PY_NONE);
    }
    return table;
}
