// From bytes to strings.

#include "codecs.h"
#include "pieces.h"

typedef enum { SEQUENCE_WHOLE, SEQUENCE_BAD_START, SEQUENCE_BROKEN, SEQUENCE_CUT } SequenceState;

// The bytes of one character, or as many of them as were right.
typedef struct {
    SequenceState state;
    int size;
    uint32_t character;
} ByteSequence;

static ByteSequence read_byte_sequence(const uint8_t* bytes, int64_t size, Codec codec) {
    uint32_t first = bytes[0];
    if (first < 128 || codec.encoding == ENCODING_LATIN1) {
        return (ByteSequence){SEQUENCE_WHOLE, 1, first};
    }
    if (codec.encoding == ENCODING_ASCII || first < 0xC2 || first > 0xF4) {
        return (ByteSequence){SEQUENCE_BAD_START, 1, 0};
    }
    int needed = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    // The second byte's range rules out needlessly long forms, surrogates, and what is too large.
    uint32_t least = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    bool may_be_surrogate = first == 0xED && codec.errors != ERRORS_PASS_SURROGATES;
    uint32_t most = may_be_surrogate ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    uint32_t character = first & (0x7FU >> needed);
    for (int index = 1; index < needed; index++, least = 0x80, most = 0xBF) {
        if (index == size || bytes[index] < least || bytes[index] > most) {
            return (ByteSequence){index == size ? SEQUENCE_CUT : SEQUENCE_BROKEN, index, 0};
        }
        character = character << 6 | (bytes[index] & 0x3FU);
    }
    return (ByteSequence){SEQUENCE_WHOLE, needed, character};
}

static _Noreturn void refuse_bytes(const uint8_t* bytes, int64_t position, ByteSequence sequence,
                                   Encoding encoding) {
    const char* name = encoding == ENCODING_ASCII ? "ascii" : "utf-8";
    const char* reason = encoding == ENCODING_ASCII             ? "ordinal not in range(128)"
                         : sequence.state == SEQUENCE_BAD_START ? "invalid start byte"
                         : sequence.state == SEQUENCE_BROKEN    ? "invalid continuation byte"
                                                                : "unexpected end of data";
    if (sequence.size == 1) {
        py_fail(&py_unicode_decode_error, "'%s' codec can't decode byte 0x%x in position %D: %s",
                name, (uint32_t)bytes[position], position, reason);
    }
    py_fail(&py_unicode_decode_error, "'%s' codec can't decode bytes in position %D-%D: %s", name,
            position, position + sequence.size - 1, reason);
}

static inline int64_t skip_ascii_bytes(const uint8_t* bytes, int64_t index, int64_t size) {
    while (index + 8 <= size && !(py_eight_bytes(bytes + index) & TOP_OF_EACH_BYTE)) {
        index += 8;
    }
    while (index < size && bytes[index] < 128) {
        index++;
    }
    return index;
}

static inline bool is_two_byte_sequence(const uint8_t* bytes, int64_t index, int64_t size) {
    return index + 1 < size && bytes[index] >= 0xC2 && bytes[index] < 0xE0 &&
           bytes[index + 1] >> 6 == 2;
}

int64_t py_check_bytes(const uint8_t* bytes, int64_t size, Codec codec, bool is_last) {
    for (int64_t index = 0; (index = skip_ascii_bytes(bytes, index, size)) < size;) {
        if (codec.encoding == ENCODING_UTF8 && is_two_byte_sequence(bytes, index, size)) {
            do {
                index += 2;
            } while (is_two_byte_sequence(bytes, index, size));
            continue;
        }
        ByteSequence sequence = read_byte_sequence(bytes + index, size - index, codec);
        if (sequence.state == SEQUENCE_CUT && !is_last) {
            return index;
        }
        if (sequence.state != SEQUENCE_WHOLE && codec.errors == ERRORS_STRICT) {
            refuse_bytes(bytes, index, sequence, codec.encoding);
        }
        index += sequence.size;
    }
    return size;
}

int py_decode_character(Builder* out, const uint8_t* bytes, int64_t size, Codec codec) {
    ByteSequence sequence = read_byte_sequence(bytes, size, codec);
    if (LIKELY(sequence.state == SEQUENCE_WHOLE)) {
        py_append_character(out, sequence.character);
    } else if (codec.errors == ERRORS_REPLACE) {
        py_append_character(out, 0xFFFD);
    } else if (codec.errors != ERRORS_IGNORE) {
        for (int index = 0; index < sequence.size; index++) {
            if (codec.errors == ERRORS_BACKSLASH_REPLACE) {
                py_append_escape(out, bytes[index]);
            } else {
                py_append_character(out, 0xDC00U + bytes[index]);
            }
        }
    }
    return sequence.size;
}

// Adds UTF-8 of one or two bytes a character to a wide builder, and gives the place where it ends.
static int64_t append_short_sequences(Builder* out, const uint8_t* bytes, int64_t index,
                                      int64_t size) {
    py_reserve_text(out, size - index);
    uint32_t* start = out->characters;
    uint32_t* target = start + out->length;
    for (; index < size; index++) {
        uint32_t first = bytes[index];
        if (first < 128) {
            *target++ = first;
        } else if (is_two_byte_sequence(bytes, index, size)) {
            *target++ = (first & 0x1F) << 6 | (bytes[++index] & 0x3FU);
        } else {
            break;
        }
    }
    out->length = target - start;
    return index;
}

void py_append_decoded(Builder* out, const uint8_t* bytes, int64_t size, Codec codec) {
    for (int64_t index = 0; index < size;) {
        if (out->is_wide && codec.encoding == ENCODING_UTF8) {
            index = append_short_sequences(out, bytes, index, size);
        } else {
            int64_t end = skip_ascii_bytes(bytes, index, size);
            py_append_narrow(out, bytes + index, end - index);
            index = end;
        }
        if (index < size) {
            index += py_decode_character(out, bytes + index, size - index, codec);
        }
    }
}

void py_append_own_bytes(Builder* out, const char* bytes, int64_t size) {
    Codec codec = {ENCODING_UTF8, ERRORS_PASS_SURROGATES};
    py_append_decoded(out, (const uint8_t*)bytes, size, codec);
}

void py_append_utf8(Builder* out, const char* bytes) {
    py_append_own_bytes(out, bytes, (int64_t)strlen(bytes));
}

Value py_text_of_size(const char* bytes, int64_t size) {
    if (py_are_ascii((const uint8_t*)bytes, size)) {
        return py_narrow_text((const uint8_t*)bytes, size);
    }
    Builder out = {0};
    py_append_own_bytes(&out, bytes, size);
    return py_finish_text(&out);
}

Value py_text(const char* bytes) {
    return py_text_of_size(bytes, (int64_t)strlen(bytes));
}
