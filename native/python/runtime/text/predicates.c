// The methods of str whose names start with `is`.

#include "pieces.h"
#include "unicode.h"

// There are some from `start` on, and each is in `set`, which `ascii_test` stands for below 128.
static inline bool are_all_among(Value self, int64_t start, bool (*ascii_test)(uint32_t),
                                 const CodeSet* set) {
    const Str* text = AS(Str, self);
    for (int64_t index = start; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        if (!(LIKELY(character < 128) ? ascii_test(character) : py_is_among(character, set))) {
            return false;
        }
    }
    return text->length > 0;
}

//: str.isalpha(self) -> bool
bool py_str_isalpha(Value self) {
    return are_all_among(self, 0, py_is_ascii_letter, &py_alphabetic_codes);
}

//: str.isdecimal(self) -> bool
bool py_str_isdecimal(Value self) {
    return are_all_among(self, 0, py_is_ascii_digit, &py_decimal_codes);
}

//: str.isdigit(self) -> bool
bool py_str_isdigit(Value self) {
    return are_all_among(self, 0, py_is_ascii_digit, &py_digit_codes);
}

//: str.isnumeric(self) -> bool
bool py_str_isnumeric(Value self) {
    return are_all_among(self, 0, py_is_ascii_digit, &py_numeric_codes);
}

static bool is_printable_ascii(uint32_t character) {
    return character >= ' ' && character <= '~';
}

//: str.isprintable(self) -> bool
bool py_str_isprintable(Value self) {
    return AS(Str, self)->length == 0 ||
           are_all_among(self, 0, is_printable_ascii, &py_printable_codes);
}

static bool is_ascii_of_identifier(uint32_t character) {
    return py_is_ascii_letter(character) || py_is_ascii_digit(character) || character == '_';
}

//: str.isidentifier(self) -> bool
bool py_str_isidentifier(Value self) {
    return are_all_among(self, 1, is_ascii_of_identifier, &py_identifier_rest_codes) &&
           py_is_among(py_character_at(AS(Str, self), 0), &py_identifier_start_codes);
}

//: str.isalnum(self) -> bool
bool py_str_isalnum(Value self) {
    const Str* text = AS(Str, self);
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        bool passes = character < 128
                          ? py_is_ascii_letter(character) || py_is_ascii_digit(character)
                          : py_is_among(character, &py_alphabetic_codes) ||
                                py_is_among(character, &py_numeric_codes);
        if (!passes) {
            return false;
        }
    }
    return text->length > 0;
}

//: str.isspace(self) -> bool
bool py_str_isspace(Value self) {
    const Str* text = AS(Str, self);
    for (int64_t index = 0; index < text->length; index++) {
        if (!py_is_blank(py_character_at(text, index))) {
            return false;
        }
    }
    return text->length > 0;
}

//: str.isascii(self) -> bool
bool py_str_isascii(Value self) {
    const Str* text = AS(Str, self);
    return !text->is_wide && py_are_ascii(text->characters, text->length);
}

static bool has_one_case(const Str* text, bool is_upper) {
    bool has_letter = false;
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        if (is_upper ? py_is_upper_case(character) : py_is_lower_case(character)) {
            has_letter = true;
        } else if (py_is_title_case(character) ||
                   (is_upper ? py_is_lower_case(character) : py_is_upper_case(character))) {
            return false;
        }
    }
    return has_letter;
}

//: str.islower(self) -> bool
bool py_str_islower(Value self) {
    return has_one_case(AS(Str, self), false);
}

//: str.isupper(self) -> bool
bool py_str_isupper(Value self) {
    return has_one_case(AS(Str, self), true);
}

//: str.istitle(self) -> bool
bool py_str_istitle(Value self) {
    const Str* text = AS(Str, self);
    bool has_letter = false;
    bool is_in_word = false;
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        bool is_capital = py_is_upper_case(character) || py_is_title_case(character);
        bool is_small = py_is_lower_case(character);
        if (is_in_word ? is_capital : is_small) {
            return false;
        }
        is_in_word = is_capital || is_small;
        has_letter |= is_in_word;
    }
    return has_letter;
}
