// Every float is a decimal fraction that ends. All its digits are computed, and then rounded once.

#include "big_numbers.h"
#include "printing.h"

#include <ctype.h>
#include <string.h>

enum { MOST_DIGITS = 11530, DEFAULT_PRECISION = 6 };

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
    if (binary.mantissa == 0) {
        return (Decimal){end, 0, 1};
    }
    for (; binary.mantissa % 2 == 0; binary.mantissa /= 2) {
        binary.exponent++;
    }
    Big big;
    __big_set(&big, binary.mantissa);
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

static void put_digits(Sink* sink, const Decimal* decimal, long first, long count) {
    for (long index = first; index < first + count; index++) {
        __put(sink, index >= 0 && index < decimal->count ? decimal->digits + index : "0", 1);
    }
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

// As in glibc, the first digit of a double holds one bit, and that of a long double four.
static void print_hexadecimal(Sink* sink, const Conversion* conversion, const char* sign,
                              long double real) {
    enum { LEAST_DOUBLE_EXPONENT = -1022 };

    BinaryFloat binary = __take_apart(real);
    int shift = conversion->size == 16 ? 0 : 3;
    if (shift != 0 && binary.mantissa != 0 && binary.exponent + 63 < LEAST_DOUBLE_EXPONENT) {
        shift += LEAST_DOUBLE_EXPONENT - (binary.exponent + 63);
    }
    unsigned long long bits = binary.mantissa >> shift;
    long exponent = bits == 0 ? 0 : binary.exponent + 60 + shift;
    if (conversion->precision >= 0 && conversion->precision < 15) {
        unsigned long long unit = 1ULL << (60 - 4 * conversion->precision);
        unsigned long long rounded = (bits + unit / 2 - !(bits & unit)) & -unit;
        bool has_overflowed = rounded == 0 && bits >> 63;
        bits = has_overflowed ? 1ULL << 60 : rounded;
        exponent += has_overflowed ? 4 : 0;
    }
    bool is_upper = conversion->letter == 'A';
    char digits[16];
    for (int index = 0; index < 16; index++) {
        digits[index] =
            (is_upper ? "0123456789ABCDEF" : "0123456789abcdef")[bits >> (60 - 4 * index) & 15];
    }
    Decimal hexadecimal = {digits, 16, 1};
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
