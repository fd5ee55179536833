// Floats as text. None of it depends on the C library's `printf`.

#include "floats.h"

#include "../text/pieces.h"

#include <math.h>
#include <string.h>

enum { LIMB_TEXT_ROOM = 24 };

// Digits, with zeros without end on both sides.
typedef struct {
    const char* digits;
    int64_t count;
} PaddedDigits;

static void append_digit_range(Builder* out, const PaddedDigits* padded, int64_t start,
                               int64_t end) {
    int64_t first_stored = start > 0 ? start : 0;
    int64_t stored_end = end < padded->count ? end : padded->count;
    if (first_stored >= stored_end) {
        py_append_repeated(out, '0', end - start);
        return;
    }
    py_append_repeated(out, '0', first_stored - start);
    py_append_narrow(out, padded->digits + first_stored, stored_end - first_stored);
    py_append_repeated(out, '0', end - stored_end);
}

// The digits before index `point`, or else a zero, and `decimals` more.
static void append_with_point(Builder* out, const PaddedDigits* padded, int64_t point,
                              int64_t decimals) {
    append_digit_range(out, padded, point > 0 ? 0 : point - 1, point);
    if (decimals > 0) {
        py_append_character(out, '.');
        append_digit_range(out, padded, point, point + decimals);
    }
}

static void append_float_exponent(Builder* out, char letter, int exponent, int width) {
    char room[LIMB_TEXT_ROOM] = {0};
    char* start = py_spell_limb(room + LIMB_TEXT_ROOM - 1, py_magnitude(exponent), width);
    *--start = exponent < 0 ? '-' : '+';
    *--start = letter;
    py_append_utf8(out, start);
}

static void append_shortest_float(Builder* out, double magnitude) {
    enum { LEAST_PLAIN_POINT = -3, MOST_PLAIN_POINT = 16 };

    ShortestDecimal decimal =
        magnitude == 0 ? (ShortestDecimal){0, 0} : py_shortest_decimal(magnitude);
    char room[LIMB_TEXT_ROOM];
    const char* digits = py_spell_limb(room + LIMB_TEXT_ROOM, decimal.digits, 1);
    PaddedDigits padded = {digits, room + LIMB_TEXT_ROOM - digits};
    int point = (int)padded.count + decimal.exponent;
    if (point >= LEAST_PLAIN_POINT && point <= MOST_PLAIN_POINT) {
        append_with_point(out, &padded, point, decimal.exponent < 0 ? -decimal.exponent : 1);
    } else {
        append_with_point(out, &padded, 1, padded.count - 1);
        append_float_exponent(out, 'e', point - 1, 2);
    }
}

void py_append_float_repr(Builder* out, Value self) {
    double number = py_double(self);
    if (signbit(number) && !isnan(number)) {
        py_append_character(out, '-');
    }
    if (isfinite(number)) {
        append_shortest_float(out, fabs(number));
    } else {
        py_append_utf8(out, isnan(number) ? "nan" : "inf");
    }
}

// The digits of the number rounded to `decimals` places, and where its point is among them.
static PaddedDigits rounded_float_digits(double number, int64_t decimals, int64_t* point) {
    // No float has more places than this, so any others are zeros.
    int tens = decimals < -LEAST_FLOAT_EXPONENT ? (int)decimals : -LEAST_FLOAT_EXPONENT;
    const char* digits = py_decimal_digits(py_round_scaled_float(number, tens));
    PaddedDigits padded = {digits, (int64_t)strlen(digits)};
    *point = padded.count - tens;
    return padded;
}

// The power of ten of the first digit.
static int decimal_exponent_of(double magnitude) {
    ShortestDecimal decimal = py_shortest_decimal(magnitude);
    int exponent = decimal.exponent;
    for (Limb rest = decimal.digits; rest >= 10; rest /= 10) {
        exponent++;
    }
    return exponent;
}

static void append_scientific_float(Builder* out, double magnitude, int64_t precision) {
    PaddedDigits padded = {"", 0};
    int64_t point = 1;
    if (magnitude != 0) {
        // A float that prints as 1e23 may be just under it, so try that exponent first.
        int exponent = decimal_exponent_of(magnitude);
        padded = rounded_float_digits(magnitude, precision - (exponent - 1), &point);
        if (point > exponent) {
            padded = rounded_float_digits(magnitude, precision - exponent, &point);
        }
    }
    append_with_point(out, &padded, 1, precision);
    append_float_exponent(out, 'e', (int)point - 1, 2);
}

void py_append_float(Builder* out, double number, char style, int precision) {
    if (style == 'r') {
        append_shortest_float(out, fabs(number));
    } else if (style == 'e') {
        append_scientific_float(out, fabs(number), precision);
    } else {
        int64_t point;
        PaddedDigits padded = rounded_float_digits(number, precision, &point);
        append_with_point(out, &padded, point, precision);
    }
}

//: float.hex(self) -> str
Value py_float_hex(Value self) {
    double number = py_double(self);
    if (!isfinite(number)) {
        return py_repr(self);
    }
    Builder out = {0};
    py_append_utf8(&out, signbit(number) ? "-0x" : "0x");
    if (number == 0) {
        py_append_utf8(&out, "0.0p+0");
        return py_finish_text(&out);
    }
    FloatParts parts = py_float_parts(number);
    for (int shift = FLOAT_FRACTION_BITS; shift >= 0; shift -= 4) {
        py_append_digits(&out, SMALL(parts.mantissa >> shift & 15), 16);
        if (shift == FLOAT_FRACTION_BITS) {
            py_append_character(&out, '.');
        }
    }
    append_float_exponent(&out, 'p', parts.exponent + FLOAT_FRACTION_BITS, 1);
    return py_finish_text(&out);
}
