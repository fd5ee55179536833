// Ints as text.

#include "integers.h"

#include "../text/pieces.h"

#include <string.h>

enum { DIGITS_IN_A_LIMB = 19, LEAST_DIGIT_LIMIT = 640 };

// Conversion takes quadratic time, so CPython refuses long decimal text.
int64_t py_most_int_digits = 4300;

_Noreturn void py_fail_digit_limit(const char* detail) {
    py_fail(&py_value_error,
            "Exceeds the limit (%D digits) for integer string conversion%s; use "
            "sys.set_int_max_str_digits() to increase the limit",
            py_most_int_digits, detail);
}

//: sys.get_int_max_str_digits() -> int
int64_t py_get_int_digit_limit(void) {
    return py_most_int_digits;
}

//: sys.set_int_max_str_digits(maxdigits) -> None
void py_set_int_digit_limit(Value maxdigits) {
    int limit = py_int_argument(maxdigits);
    if (limit != 0 && limit < LEAST_DIGIT_LIMIT) {
        py_fail(&py_value_error, "maxdigits must be 0 or larger than %d", LEAST_DIGIT_LIMIT);
    }
    py_most_int_digits = limit;
}

char* py_spell_limb(char* end, Limb limb, int width) {
    char* start = end;
    while (limb != 0 || end - start < width) {
        Limb rest = limb / 10;
        *--start = (char)('0' + (limb - rest * 10));
        limb = rest;
    }
    return start;
}

const char* py_decimal_digits(Value integer) {
    IntView view;
    py_view_int(&view, integer);
    size_t most_digits = (size_t)(view.count + 1) * (DIGITS_IN_A_LIMB + 1);
    char* start = (char*)py_allocate_plain(most_digits + 1) + most_digits;
    Limb* quotient = py_allocate_plain((size_t)(view.count + 1) * sizeof(Limb));
    const Limb* rest = view.limbs;
    for (int64_t count = view.count; count > 1; count -= rest[count - 1] == 0) {
        Limb group = py_divide_by_limb(quotient, rest, count, 10000000000000000000U);
        start = py_spell_limb(start, group, DIGITS_IN_A_LIMB);
        rest = quotient;
    }
    return py_spell_limb(start, rest[0], 1);
}

static NOT_INLINED void append_long_decimal(Builder* out, Value integer) {
    // A digit takes less than four bits, so a hopeless length is known without converting.
    bool is_limited = py_most_int_digits > 0;
    if (is_limited && py_int_bit_length(integer) / 4 > py_most_int_digits) {
        py_fail_digit_limit("");
    }
    const char* digits = py_decimal_digits(integer);
    if (is_limited && (int64_t)strlen(digits) > py_most_int_digits) {
        py_fail_digit_limit("");
    }
    py_append_utf8(out, digits);
}

void py_append_int_in_decimal(Builder* out, Value integer) {
    if (!py_is_small(integer)) {
        append_long_decimal(out, integer);
        return;
    }
    char room[DIGITS_IN_A_LIMB];
    const char* start = py_spell_limb(room + sizeof room, py_magnitude(py_untag(integer)), 1);
    py_append_narrow(out, start, room + sizeof room - start);
}

void py_append_digits(Builder* out, Value integer, int base) {
    integer = py_without_bool(integer);
    if (base == 10 || integer == SMALL(0)) {
        py_append_int_in_decimal(out, integer);
        return;
    }
    IntView view;
    py_view_int(&view, integer);
    int digit_bits = py_limb_bit_length((Limb)base - 1);
    int64_t count = (py_int_bit_length(integer) + digit_bits - 1) / digit_bits;
    char* digits = py_allocate_plain((size_t)count + 1);
    for (Limb position = 0; count > 0; position += (Limb)digit_bits) {
        int64_t index = (int64_t)(position / LIMB_BITS);
        Limb bits = py_limb_between(py_limb_at(&view, index + 1), view.limbs[index],
                                    (int)(position % LIMB_BITS));
        digits[--count] = "0123456789abcdef"[bits & (Limb)(base - 1)];
    }
    py_append_utf8(out, digits);
}

static Value prefixed_int_text(Value value, const char* prefix, int base) {
    Value integer = py_require_int(value);
    Builder out = {0};
    if (py_is_negative(integer)) {
        py_append_character(&out, '-');
    }
    py_append_utf8(&out, prefix);
    py_append_digits(&out, integer, base);
    return py_finish_text(&out);
}

//: bin(number, /) -> str
Value py_bin(Value number) {
    return prefixed_int_text(number, "0b", 2);
}

//: oct(number, /) -> str
Value py_oct(Value number) {
    return prefixed_int_text(number, "0o", 8);
}

//: hex(number, /) -> str
Value py_hex(Value number) {
    return prefixed_int_text(number, "0x", 16);
}
