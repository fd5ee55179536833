// Between strings and bytes.

#pragma once

#include "text.h"

typedef enum { ENCODING_UTF8, ENCODING_ASCII, ENCODING_LATIN1 } Encoding;

// Python's `errors`, and one for the runtime's own strings.
typedef enum {
    ERRORS_STRICT,
    ERRORS_IGNORE,
    ERRORS_REPLACE,
    ERRORS_SURROGATE_ESCAPE,
    ERRORS_BACKSLASH_REPLACE,
    ERRORS_PASS_SURROGATES
} ErrorHandling;

typedef struct {
    Encoding encoding;
    ErrorHandling errors;
} Codec;

extern const char* const py_error_handling_names[ERRORS_PASS_SURROGATES];

// That of file names and the program's arguments.
#define SYSTEM_CODEC ((Codec){ENCODING_UTF8, ERRORS_SURROGATE_ESCAPE})

// Raises UnicodeDecodeError as `codec` says. Gives the size without a character that is cut short
// at the end, unless these are the last bytes.
int64_t py_check_bytes(const uint8_t* bytes, int64_t size, Codec codec, bool is_last);

// Decodes one character, or what stands for one error, and gives the number of its bytes.
int py_decode_character(Builder* out, const uint8_t* bytes, int64_t size, Codec codec);
void py_append_decoded(Builder* out, const uint8_t* bytes, int64_t size, Codec codec);
void py_append_own_bytes(Builder* out, const char* bytes, int64_t size);

// Each character of `bytes` is a byte.
void py_encode(Builder* bytes, const Str* text, Codec codec);
const char* py_encode_terminated(Value text, Codec codec);
