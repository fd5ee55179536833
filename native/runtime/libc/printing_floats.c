// Every float is a decimal fraction that ends. All its digits are computed, and then rounded once.

#include "big_numbers.h"
#include "printing.h"

#include <ctype.h>
#include <string.h>

enum { MOST_DIGITS = 11600, DEFAULT_PRECISION = 6 };

// The value is 0.DIGITS * 10^point. Zero has no digits, and the last digit is never 0.
typedef struct {
    char* digits;
    long count;
    long point;
} Decimal;

static void drop_final_zeros(Decimal* decimal) {
    while (decimal->count > 0 && decimal->digits[decimal->count - 1] == '0') {
        decimal->count--;
    }
}

// m * 2^-n is m * 5^n / 10^n. The digits are written backwards from `end`.
static Decimal decimal_of(long double real, char* end) {
    BinaryFloat binary = __take_apart(real);
    if (real == 0) {
        return (Decimal){end, 0, 1};
    }
    for (; binary.fraction == 0 && binary.mantissa % 2 == 0; binary.mantissa /= 2) {
        binary.exponent++;
    }
    Big big;
    __big_set(&big, binary.mantissa);
    for (; binary.fraction != 0; binary.fraction <<= 1, binary.exponent--) {
        __big_multiply_add(&big, 2, (unsigned)(binary.fraction >> 63));
    }
    __big_scale(&big, binary.exponent < 0 ? 5 : 2,
                binary.exponent < 0 ? -binary.exponent : binary.exponent);
    char* digits = end;
    while (big.count > 0) {
        unsigned group = __big_divide(&big, 1000000000);
        for (int index = 0; index < 9 && (group != 0 || big.count > 0); index++, group /= 10) {
            *--digits = (char)('0' + group % 10);
        }
    }
    Decimal decimal = {digits, end - digits,
                       end - digits + (binary.exponent < 0 ? binary.exponent : 0)};
    drop_final_zeros(&decimal);
    return decimal;
}

// A tie goes to the even digit.
static void round_to_digits(Decimal* decimal, long kept) {
    if (kept >= decimal->count) {
        return;
    }
    char* digits = decimal->digits;
    bool is_odd = kept > 0 && digits[kept - 1] % 2 == 1;
    bool goes_up = kept >= 0 && (digits[kept] > '5' ||
                                 (digits[kept] == '5' && (kept + 1 < decimal->count || is_odd)));
    decimal->count = kept < 0 ? 0 : kept;
    while (goes_up && decimal->count > 0 && digits[decimal->count - 1] == '9') {
        decimal->count--;
    }
    if (goes_up && decimal->count == 0) {
        digits[decimal->count++] = '0';
        decimal->point++;
    }
    if (goes_up) {
        digits[decimal->count - 1]++;
    }
    drop_final_zeros(decimal);
}

// There are zeros on both sides of those that are stored.
static void put_digits(Sink* sink, const Decimal* decimal, long first, long count) {
    long end = first + count;
    long start_of_stored = first > 0 ? first : 0;
    long end_of_stored = end < decimal->count ? end : decimal->count;
    if (start_of_stored >= end_of_stored) {
        __put_repeated(sink, '0', count);
        return;
    }
    __put_repeated(sink, '0', start_of_stored - first);
    __put(sink, decimal->digits + start_of_stored, (size_t)(end_of_stored - start_of_stored));
    __put_repeated(sink, '0', end - end_of_stored);
}

// The digits before place `point`, or else a 0; then `decimals` more, and the suffix.
static void print_field(Sink* sink, const Conversion* conversion, const char* prefix,
                        const Decimal* decimal, long point, long decimals, const char* suffix) {
    long whole_digits = point > 0 ? point : 1;
    bool has_point = decimals > 0 || conversion->is_alternative;
    long length = whole_digits + has_point + decimals + (long)strlen(suffix);
    __start_field(sink, conversion, prefix, length);
    put_digits(sink, decimal, point - whole_digits, whole_digits);
    __put(sink, ".", has_point);
    put_digits(sink, decimal, point, decimals);
    __put(sink, suffix, strlen(suffix));
    __end_field(sink, conversion, prefix, length);
}

static const char* spell_exponent(char* end, char letter, long exponent, int fewest_digits) {
    *--end = '\0';
    for (long rest = exponent < 0 ? -exponent : exponent; rest > 0 || fewest_digits > 0;
         rest /= 10, fewest_digits--) {
        *--end = (char)('0' + rest % 10);
    }
    *--end = exponent < 0 ? '-' : '+';
    *--end = letter;
    return end;
}

static void print_decimal(Sink* sink, const Conversion* conversion, const char* sign,
                          long double real) {
    char room[MOST_DIGITS];
    Decimal decimal = decimal_of(real, room + MOST_DIGITS);
    long decimals = conversion->precision < 0 ? DEFAULT_PRECISION : conversion->precision;
    bool has_exponent = tolower(conversion->letter) == 'e';
    if (tolower(conversion->letter) == 'g') {
        long significant = decimals == 0 ? 1 : decimals;
        round_to_digits(&decimal, significant);
        has_exponent = decimal.point - 1 < -4 || decimal.point - 1 >= significant;
        decimals = (conversion->is_alternative ? significant : decimal.count) -
                   (has_exponent ? 1 : decimal.point);
        decimals = decimals < 0 ? 0 : decimals;
    }
    round_to_digits(&decimal, decimals + (has_exponent ? 1 : decimal.point));
    char exponent[12];
    const char* suffix = spell_exponent(
        exponent + sizeof exponent, isupper(conversion->letter) ? 'E' : 'e', decimal.point - 1, 2);
    print_field(sink, conversion, sign, &decimal, has_exponent ? 1 : decimal.point, decimals,
                has_exponent ? suffix : "");
}

enum { HEXADECIMAL_DIGITS = 32 };

// As numbers. The first bit of the mantissa comes after `shift` zeros.
static void split_into_digits(BinaryFloat binary, int shift, char* digits) {
    for (int bit = 0; bit + shift < 4 * HEXADECIMAL_DIGITS; bit++) {
        unsigned long long word = bit < 64 ? binary.mantissa : binary.fraction;
        int is_set = (int)(word >> (63 - bit % 64) & 1);
        digits[(bit + shift) / 4] |= (char)(is_set << (3 - (bit + shift) % 4));
    }
}

// A tie goes to the even digit. The first may become 16.
static void round_hexadecimal(char* digits, int last) {
    bool is_beyond_half = digits[last + 1] > 8;
    bool is_half = digits[last + 1] == 8;
    for (int index = last + 1; index < HEXADECIMAL_DIGITS; index++) {
        is_beyond_half |= is_half && index > last + 1 && digits[index] != 0;
        digits[index] = 0;
    }
    digits[last] += is_beyond_half || (is_half && digits[last] % 2 == 1);
    for (; last > 0 && digits[last] == 16; last--) {
        digits[last] = 0;
        digits[last - 1]++;
    }
}

// As in glibc, the first digit holds one bit; but that of x86's long double holds four.
static void print_hexadecimal(Sink* sink, const Conversion* conversion, const char* sign,
                              long double real) {
    enum { LEAST_DOUBLE_EXPONENT = -1022 };

    BinaryFloat binary = __take_apart(real);
    bool is_wide = conversion->size.is_long_double;
    int shift = is_wide && __LDBL_MANT_DIG__ == 64 ? 0 : 3;
    if (!is_wide && real != 0 && binary.exponent + 63 < LEAST_DOUBLE_EXPONENT) {
        shift += LEAST_DOUBLE_EXPONENT - (binary.exponent + 63);
    }
    long exponent = real == 0 ? 0 : binary.exponent + 60 + shift;
    char digits[HEXADECIMAL_DIGITS] = {0};
    split_into_digits(binary, shift, digits);
    if (conversion->precision >= 0 && conversion->precision < HEXADECIMAL_DIGITS - 1) {
        round_hexadecimal(digits, conversion->precision);
    }
    if (digits[0] == 16) {
        digits[0] = 1;
        exponent += 4;
    }
    bool is_upper = conversion->letter == 'A';
    for (int index = 0; index < HEXADECIMAL_DIGITS; index++) {
        digits[index] = (is_upper ? "0123456789ABCDEF" : "0123456789abcdef")[(int)digits[index]];
    }
    Decimal hexadecimal = {digits, HEXADECIMAL_DIGITS, 1};
    drop_final_zeros(&hexadecimal);
    char prefix[] = {*sign, '0', is_upper ? 'X' : 'x', '\0'};
    char room[12];
    long needed = hexadecimal.count > 0 ? hexadecimal.count - 1 : 0;
    print_field(sink, conversion, prefix + !*sign, &hexadecimal, 1,
                conversion->precision < 0 ? needed : conversion->precision,
                spell_exponent(room + sizeof room, is_upper ? 'P' : 'p', exponent, 1));
}

void __print_float(Sink* sink, Conversion conversion, long double real) {
    const char* sign = __builtin_signbit(real) ? "-" : conversion.positive_sign;
    if (!__builtin_isfinite(real)) {
        const char* words = isupper(conversion.letter) ? "INFNAN" : "infnan";
        conversion.is_zero_padded = false;
        __start_field(sink, &conversion, sign, 3);
        __put(sink, __builtin_isnan(real) ? words + 3 : words, 3);
        __end_field(sink, &conversion, sign, 3);
    } else if (tolower(conversion.letter) == 'a') {
        print_hexadecimal(sink, &conversion, sign, real);
    } else {
        print_decimal(sink, &conversion, sign, real);
    }
}
