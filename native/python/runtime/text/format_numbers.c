// Laying a number out by a format specification.

#include "../numbers/numbers.h"
#include "formatting.h"
#include "pieces.h"
#include "unicode.h"

#include <math.h>

enum { USUAL_NUMBER_ROOM = 64 }; // On the stack. A builder that outgrows it moves to the heap.

typedef struct {
    bool is_negative;
    const char* prefix;   // As "0x".
    Builder magnitude;    // In ASCII.
    int64_t whole_digits; // So many characters at its start are grouped.
    int64_t group_size;
} NumberParts;

static int64_t length_with_separators(int64_t digits, int64_t group_size) {
    return digits + (digits - 1) / group_size;
}

// Zeros that pad a number are grouped like its digits, even if that makes it one too wide.
static int64_t count_grouped_digits(const NumberParts* parts, int64_t room,
                                    const FormatSpec* spec) {
    if (spec->fill != '0' || spec->align != '=' || room <= 0) {
        return parts->whole_digits;
    }
    int64_t filling = room - (room - 1) / (parts->group_size + 1);
    return filling > parts->whole_digits ? filling : parts->whole_digits;
}

static void group_digits(NumberParts* parts, int64_t width, const FormatSpec* spec) {
    const char* characters = parts->magnitude.characters;
    int64_t rest = parts->magnitude.length - parts->whole_digits;
    int64_t digits = count_grouped_digits(parts, width - rest, spec);
    if (digits > LONGEST_TEXT) {
        py_fail_for_memory();
    }
    Builder grouped = {0};
    char* place =
        py_extend_text(&grouped, length_with_separators(digits, parts->group_size), false);
    for (int64_t left = digits; left > 0; left--) {
        *place++ = left > parts->whole_digits ? '0' : characters[parts->whole_digits - left];
        if (left > 1 && (left - 1) % parts->group_size == 0) {
            *place++ = (char)spec->grouping;
        }
    }
    py_append_narrow(&grouped, characters + parts->whole_digits, rest);
    parts->magnitude = grouped;
}

static void lay_out_number(Builder* out, NumberParts* parts, const FormatSpec* spec) {
    uint32_t sign = parts->is_negative ? '-' : spec->sign == '-' ? 0 : spec->sign;
    int64_t prefix_length = parts->prefix ? 2 : 0;
    int64_t width = spec->width - (sign != 0) - prefix_length;
    if (spec->type >= 'A' && spec->type <= 'Z') {
        uint8_t* characters = parts->magnitude.characters;
        for (int64_t index = 0; index < parts->magnitude.length; index++) {
            characters[index] -= characters[index] >= 'a' ? 'a' - 'A' : 0;
        }
    }
    if (spec->grouping && parts->whole_digits > 0) {
        group_digits(parts, width, spec);
    }
    int64_t padding = width > parts->magnitude.length ? width - parts->magnitude.length : 0;
    int64_t before = py_leading_padding(padding, spec);
    int64_t within = spec->align == '=' ? padding : 0;
    py_append_repeated(out, spec->fill, before);
    if (sign) {
        py_append_character(out, sign);
    }
    py_append_narrow(out, parts->prefix, prefix_length);
    py_append_repeated(out, spec->fill, within);
    py_append_narrow(out, parts->magnitude.characters, parts->magnitude.length);
    py_append_repeated(out, spec->fill, padding - before - within);
}

void py_format_int(Builder* out, Value integer, const FormatSpec* spec) {
    uint32_t type = spec->type;
    int base = type == 'b' ? 2 : type == 'o' ? 8 : type == 'x' || type == 'X' ? 16 : 10;
    char room[USUAL_NUMBER_ROOM];
    NumberParts parts = {.is_negative = py_is_negative(integer),
                         .magnitude = {.characters = room, .capacity = sizeof room},
                         .group_size = base == 10 ? 3 : 4};
    if (spec->is_alternate && base != 10) {
        parts.prefix = type == 'b' ? "0b" : type == 'o' ? "0o" : type == 'x' ? "0x" : "0X";
    }
    py_append_digits(&parts.magnitude, integer, base);
    if (spec->precision > parts.magnitude.length) {
        Builder padded = {0};
        py_append_repeated(&padded, '0', spec->precision - parts.magnitude.length);
        py_append_narrow(&padded, parts.magnitude.characters, parts.magnitude.length);
        parts.magnitude = padded;
    }
    parts.whole_digits = parts.magnitude.length;
    lay_out_number(out, &parts, spec);
}

// Its length, if it is not there.
static int64_t place_in_number(const Builder* number, char character) {
    const char* found = memchr(number->characters, character, (size_t)number->length);
    return found ? found - (const char*)number->characters : number->length;
}

static int exponent_of_number(const Builder* number) {
    const char* characters = number->characters;
    int64_t sign = place_in_number(number, 'e') + 1;
    int exponent = 0;
    for (int64_t index = sign + 1; index < number->length; index++) {
        exponent = exponent * 10 + (characters[index] - '0');
    }
    return characters[sign] == '-' ? -exponent : exponent;
}

static void drop_trailing_zeros(Builder* number) {
    char* characters = number->characters;
    int64_t point = place_in_number(number, '.');
    int64_t exponent = place_in_number(number, 'e');
    int64_t end = exponent;
    while (end > point && (characters[end - 1] == '0' || characters[end - 1] == '.')) {
        end--;
    }
    memmove(characters + end, characters + exponent, (size_t)(number->length - exponent));
    number->length -= exponent - end;
}

static void ensure_decimal_point(Builder* number) {
    if (place_in_number(number, '.') == number->length) {
        int64_t exponent = place_in_number(number, 'e');
        py_append_character(number, '.');
        char* characters = number->characters;
        memmove(characters + exponent + 1, characters + exponent,
                (size_t)(number->length - 1 - exponent));
        characters[exponent] = '.';
    }
}

// Type 'g'. With no type at all, a number without an exponent has a digit after its point.
static void write_general_float(Builder* digits, double number, int precision,
                                const FormatSpec* spec) {
    enum { MOST_SIGNIFICANT_DIGITS = 800 }; // No double has more.

    precision = precision == 0 ? 1 : precision;
    if (!spec->is_alternate && precision > MOST_SIGNIFICANT_DIGITS) {
        precision = MOST_SIGNIFICANT_DIGITS;
    }
    py_append_float(digits, number, 'e', precision - 1);
    int exponent = exponent_of_number(digits);
    bool is_fixed = exponent >= -4 && exponent < (spec->type ? precision : precision - 1);
    if (is_fixed) {
        digits->length = 0;
        py_append_float(digits, number, 'f', precision - 1 - exponent);
    }
    if (!spec->is_alternate) {
        drop_trailing_zeros(digits);
    }
    if (is_fixed && !spec->type && place_in_number(digits, '.') == digits->length) {
        py_append_narrow(digits, ".0", 2);
    }
}

static void write_finite_float(Builder* digits, double number, const FormatSpec* spec) {
    int precision = spec->precision < 0 ? 6 : (int)spec->precision;
    uint32_t type = spec->type;
    if (type == 'f' || type == 'F' || type == '%') {
        py_append_float(digits, number, 'f', precision);
    } else if (type == 'e' || type == 'E') {
        py_append_float(digits, number, 'e', precision);
    } else if (!type && spec->precision < 0) {
        py_append_float(digits, number, 'r', 0);
    } else {
        write_general_float(digits, number, precision, spec);
    }
    if (spec->is_alternate) {
        ensure_decimal_point(digits);
    }
}

static bool is_rounded_to_zero(const Builder* number) {
    const char* characters = number->characters;
    for (int64_t index = 0; index < number->length && characters[index] != 'e'; index++) {
        if (characters[index] != '0' && characters[index] != '.') {
            return false;
        }
    }
    return true;
}

void py_format_float(Builder* out, double number, const FormatSpec* spec) {
    number = spec->type == '%' ? number * 100 : number;
    char room[USUAL_NUMBER_ROOM];
    NumberParts parts = {.is_negative = signbit(number) && !isnan(number),
                         .magnitude = {.characters = room, .capacity = sizeof room},
                         .group_size = 3};
    if (isfinite(number)) {
        write_finite_float(&parts.magnitude, fabs(number), spec);
    } else {
        py_append_narrow(&parts.magnitude, isnan(number) ? "nan" : "inf", 3);
    }
    if (spec->drops_sign_of_zero && is_rounded_to_zero(&parts.magnitude)) {
        parts.is_negative = false;
    }
    const uint8_t* characters = parts.magnitude.characters;
    while (parts.whole_digits < parts.magnitude.length &&
           py_is_ascii_digit(characters[parts.whole_digits])) {
        parts.whole_digits++;
    }
    if (spec->type == '%') {
        py_append_character(&parts.magnitude, '%');
    }
    lay_out_number(out, &parts, spec);
}
