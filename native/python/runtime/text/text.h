// str: a sequence of code points, in one byte each if all fit, and else in four.

#pragma once

#include "../core/errors.h"
#include "../core/protocols.h"

#include <stdarg.h>

typedef struct {
    Type* type;
    int64_t length;
    void* characters; // With no terminator.
    uint32_t hash;    // 0 until it is first asked for.
    bool is_wide;     // Only if some code point is over 255, so equal strings have equal bytes.
    bool may_grow;    // Its characters are those of a GrowingText: see operators.c.
    bool is_short;    // It is a ShortStr.
} Str;

// Most strings are narrow and fit in two words, padded with zeros. Making, hashing and comparing
// those needs no branch on their length, which the processor would often guess wrong.
typedef struct {
    Str head;
    uint64_t words[2];
} ShortStr;

enum { LONGEST_SHORT_STR = 16 };

// A string in the making. It starts as {0}, and its memory is the collector's.
struct Builder {
    void* characters;
    int64_t length;
    int64_t capacity;
    bool is_wide;
};

extern Type py_str_type;

static inline bool py_is_str(Value value) {
    return py_is_a(value, &py_str_type);
}

static inline uint32_t py_character_at(const Str* text, int64_t index) {
    return text->is_wide ? ((uint32_t*)text->characters)[index]
                         : ((uint8_t*)text->characters)[index];
}

void py_start_text(void);

bool py_is_space(uint32_t character);
int py_decimal_value(uint32_t character); // Of a digit of any script, or else -1.

// From UTF-8, in which a surrogate may stand too.
Value py_text(const char* bytes);
Value py_text_of_size(const char* bytes, int64_t size);
const char* py_utf8(Value text); // Terminated, and the collector's.

int64_t py_str_hash(Value text);
bool py_str_equal_slowly(const Str* one, const Str* other);

static inline bool py_str_equal(Value left, Value right) {
    const ShortStr* one = AS(ShortStr, left);
    const ShortStr* other = AS(ShortStr, right);
    if (AS(Str, left)->length != AS(Str, right)->length) {
        return false;
    }
    if (LIKELY(AS(Str, left)->is_short & AS(Str, right)->is_short)) {
        return ((one->words[0] ^ other->words[0]) | (one->words[1] ^ other->words[1])) == 0;
    }
    return py_str_equal_slowly(AS(Str, left), AS(Str, right));
}

int py_str_order(Value left, Value right); // Negative, zero or positive.
Value py_str_concatenate(Value left, Value right);
Value py_str_get_item(Value text, Value key);

// `+`, `*` and `%`, if either operand is a str and the other has had its turn. May give
// PY_NOT_IMPLEMENTED.
Value py_str_binary(Operator op, Value left, Value right);

void py_append_character(Builder* out, uint32_t character);
void py_append_utf8(Builder* out, const char* bytes);
void py_append_text(Builder* out, Value text);
Value py_finish_text(Builder* out);

// %s is UTF-8, %d an int, %D an int64_t, %c a code point, %p a Value's address, %S and %R a Value's
// str and repr, %T the name of its type, %x a uint32_t in hexadecimal, and %% itself.
void py_append_format(Builder* out, const char* format, ...);
void py_append_format_list(Builder* out, const char* format, va_list arguments);

// A field of an f-string. `specification` is a str.
void py_append_formatted(Builder* out, Value value, Value specification);
Value py_ascii(Value value);
