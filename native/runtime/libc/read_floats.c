// `strtod` and its kin, correctly rounded: the number becomes a fraction of two large integers, and
// long division gives its bits.

#include "big_numbers.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

// Of digits past these, it matters only whether any is not 0. A double never needs more than 767.
enum { MOST_DIGITS = 1100, LARGEST_EXPONENT = 100000000 };

typedef struct {
    int precision;
    int least_exponent; // As <float.h> counts them.
    int most_exponent;
} Format;

typedef struct {
    Big digits;
    int digit_count;
    long long exponent; // Of 10; for a hexadecimal number, of 2.
} Number;

static const char* read_digits(const char* text, bool is_hexadecimal, Number* number) {
    int exponent_per_digit = is_hexadecimal ? 4 : 1;
    bool is_after_point = false;
    for (; (is_hexadecimal ? isxdigit(*text) : isdigit(*text)) || (*text == '.' && !is_after_point);
         text++) {
        if (*text == '.') {
            is_after_point = true;
            continue;
        }
        unsigned digit = (unsigned)(isdigit(*text) ? *text - '0' : tolower(*text) - 'a' + 10);
        if (number->digit_count < MOST_DIGITS) {
            __big_multiply_add(&number->digits, is_hexadecimal ? 16 : 10, digit);
            number->digit_count += number->digits.count > 0;
        } else {
            number->digits.limbs[0] |= digit != 0;
            number->exponent += exponent_per_digit;
        }
        number->exponent -= is_after_point ? exponent_per_digit : 0;
    }
    return text;
}

static const char* read_exponent(const char* text, char letter, Number* number) {
    if (tolower(*text) != letter || !isdigit(text[1 + (text[1] == '+' || text[1] == '-')])) {
        return text;
    }
    long long exponent = 0;
    const char* place = text + 1 + !isdigit(text[1]);
    for (; isdigit(*place); place++) {
        exponent = exponent < LARGEST_EXPONENT ? exponent * 10 + (*place - '0') : exponent;
    }
    number->exponent += text[1] == '-' ? -exponent : exponent;
    return place;
}

static long double out_of_range(bool is_too_large) {
    errno = ERANGE;
    return is_too_large ? HUGE_VALL : 0;
}

static int next_bit(Big* remainder, const Big* divisor) {
    int bit = __big_try_subtract(remainder, divisor);
    __big_multiply_add(remainder, 2, 0);
    return bit;
}

// dividend / divisor * 2^exponent
static long double rounded_quotient(Big* dividend, Big* divisor, int exponent, Format format) {
    int gap = __big_bit_length(dividend) - __big_bit_length(divisor);
    __big_scale(gap < 0 ? dividend : divisor, 2, gap < 0 ? -gap : gap);
    exponent += gap + 1;
    if (!next_bit(dividend, divisor)) {
        next_bit(dividend, divisor);
        exponent--;
    }
    // The leading 1 has been taken, and the value is now 0.1... * 2^exponent.
    int bits = format.precision -
               (exponent < format.least_exponent ? format.least_exponent - exponent : 0);
    if (bits < 0) {
        return out_of_range(false);
    }
    unsigned long long mantissa = bits > 0;
    unsigned long long upper = 0; // For the bits past 64.
    for (int index = 1; index < bits; index++) {
        upper = upper * 2 + (mantissa >> 63);
        mantissa = mantissa * 2 + (unsigned)next_bit(dividend, divisor);
    }
    bool is_past_half = bits == 0 || next_bit(dividend, divisor);
    bool rounds_up = is_past_half && (dividend->count > 0 || (mantissa & 1));
    long double rounded = upper * 0x1p64L + mantissa + rounds_up;
    if (exponent + (rounded == ldexpl(1, bits)) > format.most_exponent) {
        return out_of_range(true);
    }
    if (bits < format.precision && (is_past_half || dividend->count > 0)) {
        errno = ERANGE;
    }
    return ldexpl(rounded, exponent - bits);
}

// A short number is the product or quotient of two that a long double holds exactly. Rounding that
// twice does no harm, unless the first time leaves it just halfway. Returns 0 if it cannot tell.
static long double quick_value_of(const Number* number, Format format) {
    enum { MOST_EXACT_TENS = 27 };

    long long tens = number->exponent < 0 ? -number->exponent : number->exponent;
    int longest = format.most_exponent == FLT_MAX_EXP ? 9 : 19; // So that it stays in range.
    if (format.precision >= 64 || number->digit_count > longest || tens > MOST_EXACT_TENS) {
        return 0;
    }
    const Big* big = &number->digits;
    unsigned long long digits = big->limbs[0] | (big->count > 1 ? big->limbs[1] * (1ULL << 32) : 0);
    unsigned long long fives = 1;
    for (int count = 0; count < tens; count++) {
        fives *= 5;
    }
    long double power = (long double)fives * (1 << tens);
    long double value = number->exponent < 0 ? digits / power : digits * power;
    return __take_apart(value).mantissa << format.precision == 1ULL << 63 ? 0 : value;
}

static long double value_of(Number* number, bool is_hexadecimal, Format format) {
    enum { DECIMAL_RANGE = 4970, BINARY_RANGE = 16500 };

    if (number->digits.count == 0) {
        return 0;
    }
    long double quick = is_hexadecimal ? 0 : quick_value_of(number, format);
    if (quick != 0) {
        return quick;
    }
    long long magnitude = number->exponent + (is_hexadecimal ? __big_bit_length(&number->digits)
                                                             : number->digit_count);
    if ((magnitude < 0 ? -magnitude : magnitude) >
        (is_hexadecimal ? BINARY_RANGE : DECIMAL_RANGE)) {
        return out_of_range(magnitude > 0);
    }
    // 10^n is 5^n * 2^n.
    int exponent = (int)number->exponent;
    Big divisor;
    __big_set(&divisor, 1);
    if (!is_hexadecimal) {
        __big_scale(exponent < 0 ? &divisor : &number->digits, 5,
                    exponent < 0 ? -exponent : exponent);
    }
    return rounded_quotient(&number->digits, &divisor, exponent, format);
}

// `word` is in lower case.
static bool skip_word(const char** text, const char* word) {
    size_t length = 0;
    while (word[length] && tolower((*text)[length]) == word[length]) {
        length++;
    }
    *text += word[length] ? 0 : length;
    return !word[length];
}

static const char* after_nan_payload(const char* text) {
    const char* end = text + (*text == '(');
    while (isalnum(*end) || *end == '_') {
        end++;
    }
    return *text == '(' && *end == ')' ? end + 1 : text;
}

static bool starts_number(const char* text, int (*is_digit)(int)) {
    return is_digit(text[*text == '.']);
}

static long double read_float(const char* text, char** end, Format format) {
    const char* place = text;
    while (isspace(*place)) {
        place++;
    }
    bool is_negative = *place == '-';
    place += *place == '-' || *place == '+';
    long double value = 0;
    if (starts_number(place, isdigit)) {
        bool is_hexadecimal =
            place[0] == '0' && tolower(place[1]) == 'x' && starts_number(place + 2, isxdigit);
        Number number;
        number.digits.count = 0;
        number.digit_count = 0;
        number.exponent = 0;
        place = read_digits(is_hexadecimal ? place + 2 : place, is_hexadecimal, &number);
        place = read_exponent(place, is_hexadecimal ? 'p' : 'e', &number);
        value = value_of(&number, is_hexadecimal, format);
    } else if (skip_word(&place, "infinity") || skip_word(&place, "inf")) {
        value = HUGE_VALL;
    } else if (skip_word(&place, "nan")) {
        value = NAN;
        place = after_nan_payload(place);
    } else {
        place = text;
        is_negative = false;
    }
    if (end) {
        *end = (char*)place;
    }
    return is_negative ? -value : value;
}

float strtof(const char* text, char** end) {
    return (float)read_float(text, end, (Format){FLT_MANT_DIG, FLT_MIN_EXP, FLT_MAX_EXP});
}

double strtod(const char* text, char** end) {
    return (double)read_float(text, end, (Format){DBL_MANT_DIG, DBL_MIN_EXP, DBL_MAX_EXP});
}

long double strtold(const char* text, char** end) {
    return read_float(text, end, (Format){LDBL_MANT_DIG, LDBL_MIN_EXP, LDBL_MAX_EXP});
}

double atof(const char* text) {
    return strtod(text, NULL);
}
