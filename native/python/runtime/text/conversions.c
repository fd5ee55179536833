// The built-ins str, ascii, chr and ord.

#include "../numbers/numbers.h"
#include "pieces.h"
#include "unicode.h"

//: str(value, /) -> str
Value py_str_of(Value value) {
    return py_is_str(value) ? value : py_str(value);
}

//: str(object=, encoding=, errors=) -> str
Value py_construct_str(Value object, Value encoding, Value errors) {
    if (encoding != ABSENT) {
        py_str_argument(encoding, "str() argument 'encoding'");
    }
    if (errors != ABSENT) {
        py_str_argument(errors, "str() argument 'errors'");
    }
    if (object == ABSENT) {
        return VALUE_OF(&py_empty_str);
    }
    if (encoding == ABSENT && errors == ABSENT) {
        return py_str_of(object);
    }
    py_fail(&py_type_error,
            py_is_str(object) ? "decoding str is not supported"
                              : "decoding to str: need a bytes-like object, %T found",
            object);
}

//: ascii(value, /) -> str
Value py_ascii(Value value) {
    const Str* text = AS(Str, py_repr(value));
    Builder out = {0};
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        if (character < 128) {
            py_append_character(&out, character);
        } else {
            py_append_escape(&out, character);
        }
    }
    return py_finish_text(&out);
}

static NOT_INLINED Value chr_slowly(Value code) {
    int number = py_int_argument(code);
    if (number < 0 || number > LARGEST_CODE_POINT) {
        py_fail(&py_value_error, "chr() arg not in range(0x110000)");
    }
    return py_character_text((uint32_t)number);
}

//: chr(code, /) -> str
Value py_chr(Value code) {
    bool is_narrow = py_is_small(code) && (uint64_t)py_untag(code) < 256;
    return LIKELY(is_narrow) ? VALUE_OF(py_narrow_character(py_untag(code))) : chr_slowly(code);
}

static NOT_INLINED _Noreturn void refuse_ord(Value value) {
    const Str* text = py_expect_str(value, "ord() expected string of length 1, but %T found");
    py_fail(&py_type_error, "ord() expected a character, but string of length %D found",
            text->length);
}

//: ord(character, /) -> int
int64_t py_ord(Value character) {
    if (UNLIKELY(!py_is_str(character) || AS(Str, character)->length != 1)) {
        refuse_ord(character);
    }
    return py_character_at(AS(Str, character), 0);
}
