// From strings to bytes.

#include "codecs.h"
#include "pieces.h"
#include "unicode.h"

const char* const py_error_handling_names[ERRORS_PASS_SURROGATES] = {
    "strict", "ignore", "replace", "surrogateescape", "backslashreplace"};

static bool can_encode(uint32_t character, Codec codec) {
    if (codec.encoding == ENCODING_UTF8) {
        return !py_is_surrogate(character) || codec.errors == ERRORS_PASS_SURROGATES;
    }
    return character < (codec.encoding == ENCODING_ASCII ? 128U : 256U);
}

static _Noreturn void refuse_characters(const Str* text, int64_t start, Codec codec) {
    static const char* const names[] = {"utf-8", "ascii", "latin-1"};
    static const char* const reasons[] = {"surrogates not allowed", "ordinal not in range(128)",
                                          "ordinal not in range(256)"};
    int64_t last = start;
    while (last + 1 < text->length && !can_encode(py_character_at(text, last + 1), codec)) {
        last++;
    }
    if (last > start) {
        py_fail(&py_unicode_encode_error,
                "'%s' codec can't encode characters in position %D-%D: %s", names[codec.encoding],
                start, last, reasons[codec.encoding]);
    }
    Builder escape = {0};
    py_append_escape(&escape, py_character_at(text, start));
    py_fail(&py_unicode_encode_error, "'%s' codec can't encode character '%S' in position %D: %s",
            names[codec.encoding], py_finish_text(&escape), start, reasons[codec.encoding]);
}

static void append_utf8_sequence(Builder* bytes, uint32_t character) {
    int size = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    uint8_t* sequence = py_extend_text(bytes, size, false);
    for (int index = size - 1; index > 0; index--, character >>= 6) {
        sequence[index] = (uint8_t)(0x80 | (character & 0x3F));
    }
    sequence[0] = (uint8_t)(0xF00U >> size | character);
}

void py_encode(Builder* bytes, const Str* text, Codec codec) {
    for (int64_t index = 0; index < text->length; index++) {
        uint32_t character = py_character_at(text, index);
        if (character < 128 || (character < 256 && codec.encoding == ENCODING_LATIN1)) {
            py_append_character(bytes, character);
        } else if (can_encode(character, codec)) {
            append_utf8_sequence(bytes, character);
        } else if (codec.errors == ERRORS_REPLACE) {
            py_append_character(bytes, '?');
        } else if (codec.errors == ERRORS_BACKSLASH_REPLACE) {
            py_append_escape(bytes, character);
        } else if (codec.errors == ERRORS_SURROGATE_ESCAPE && character - 0xDC80 < 128) {
            py_append_character(bytes, character - 0xDC00);
        } else if (codec.errors != ERRORS_IGNORE) {
            refuse_characters(text, index, codec);
        }
    }
}

const char* py_encode_terminated(Value text, Codec codec) {
    Builder bytes = {0};
    py_encode(&bytes, AS(Str, text), codec);
    py_append_character(&bytes, 0);
    return bytes.characters;
}

const char* py_utf8(Value text) {
    return py_encode_terminated(text, (Codec){ENCODING_UTF8, ERRORS_PASS_SURROGATES});
}
