// Reading integers, and the small arithmetic of <stdlib.h>.

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

enum { HIGHEST_BASE = 36 };

typedef struct {
    unsigned long long magnitude;
    bool is_negative;
    bool is_too_large;
} Reading;

static int digit_value(char character) {
    if (isdigit(character)) {
        return character - '0';
    }
    return isalpha(character) ? tolower(character) - 'a' + 10 : HIGHEST_BASE;
}

static Reading read_integer(const char* text, char** end, int base) {
    const char* place = text;
    while (isspace(*place)) {
        place++;
    }
    Reading reading = {.is_negative = *place == '-'};
    place += *place == '-' || *place == '+';
    if ((base == 0 || base == 16) && place[0] == '0' && tolower(place[1]) == 'x' &&
        isxdigit(place[2])) {
        base = 16;
        place += 2;
    } else if (base == 0) {
        base = *place == '0' ? 8 : 10;
    } else if (base < 2 || base > HIGHEST_BASE) {
        errno = EINVAL;
        base = 0;
    }
    const char* first_digit = place;
    for (; digit_value(*place) < base; place++) {
        unsigned digit = (unsigned)digit_value(*place);
        reading.is_too_large |= reading.magnitude >> 56 != 0 &&
                                reading.magnitude > (ULLONG_MAX - digit) / (unsigned)base;
        reading.magnitude = reading.magnitude * (unsigned)base + digit;
    }
    if (end) {
        *end = (char*)(place == first_digit ? text : place);
    }
    return reading;
}

unsigned long long strtoull(const char* text, char** end, int base) {
    Reading reading = read_integer(text, end, base);
    if (reading.is_too_large) {
        errno = ERANGE;
        return ULLONG_MAX;
    }
    return reading.is_negative ? -reading.magnitude : reading.magnitude;
}

long long strtoll(const char* text, char** end, int base) {
    Reading reading = read_integer(text, end, base);
    if (reading.is_too_large ||
        reading.magnitude > (unsigned long long)LLONG_MAX + reading.is_negative) {
        errno = ERANGE;
        return reading.is_negative ? LLONG_MIN : LLONG_MAX;
    }
    return (long long)(reading.is_negative ? -reading.magnitude : reading.magnitude);
}

// On Windows a `long` has 32 bits.
long strtol(const char* text, char** end, int base) {
    long long number = strtoll(text, end, base);
    if ((long)number != number) {
        errno = ERANGE;
        return number < 0 ? LONG_MIN : LONG_MAX;
    }
    return (long)number;
}

unsigned long strtoul(const char* text, char** end, int base) {
    Reading reading = read_integer(text, end, base);
    if (reading.is_too_large || (unsigned long)reading.magnitude != reading.magnitude) {
        errno = ERANGE;
        return ULONG_MAX;
    }
    return (unsigned long)(reading.is_negative ? -reading.magnitude : reading.magnitude);
}

intmax_t strtoimax(const char* text, char** end, int base) {
    return strtoll(text, end, base);
}

uintmax_t strtoumax(const char* text, char** end, int base) {
    return strtoull(text, end, base);
}

int atoi(const char* text) {
    return (int)strtoll(text, NULL, 10);
}

long atol(const char* text) {
    return strtoll(text, NULL, 10);
}

long long atoll(const char* text) {
    return strtoll(text, NULL, 10);
}

int abs(int number) {
    return number < 0 ? -number : number;
}

long labs(long number) {
    return number < 0 ? -number : number;
}

long long llabs(long long number) {
    return number < 0 ? -number : number;
}

intmax_t imaxabs(intmax_t number) {
    return number < 0 ? -number : number;
}

div_t div(int dividend, int divisor) {
    return (div_t){dividend / divisor, dividend % divisor};
}

ldiv_t ldiv(long dividend, long divisor) {
    return (ldiv_t){dividend / divisor, dividend % divisor};
}

lldiv_t lldiv(long long dividend, long long divisor) {
    return (lldiv_t){dividend / divisor, dividend % divisor};
}

imaxdiv_t imaxdiv(intmax_t dividend, intmax_t divisor) {
    return (imaxdiv_t){dividend / divisor, dividend % divisor};
}
