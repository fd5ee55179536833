// What `format`, `str.format` and `%` share.

#pragma once

#include "text.h"

// [[fill]align][sign][z][#][0][width][grouping][.precision][type]. What is left out is 0.
typedef struct {
    uint32_t fill;
    uint32_t align;
    uint32_t sign;
    bool drops_sign_of_zero;
    bool is_alternate;
    int64_t width;
    uint32_t grouping;
    int64_t precision; // -1 if it is left out.
    uint32_t type;
} FormatSpec;

// For these the type must suit the value. An int's precision is its least number of digits.
void py_format_text(Builder* out, const Str* text, const FormatSpec* spec);
void py_format_int(Builder* out, Value integer, const FormatSpec* spec);
void py_format_float(Builder* out, double number, const FormatSpec* spec);

// Of so much padding, the part that goes before everything else.
int64_t py_leading_padding(int64_t padding, const FormatSpec* spec);

// Reads the digits at `*place`, up to `end`. -1 if there are none.
int64_t py_read_format_number(const Str* text, int64_t* place, int64_t end);

Value py_percent_format(Value format, Value arguments);
