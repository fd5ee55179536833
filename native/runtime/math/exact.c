// Functions whose results need no approximation.

#include "series.h"

#include <float.h>
#include <limits.h>

enum { EXPONENT_BIAS = 16383, EXPONENT_MASK = 0x7FFF };

// Both wide formats end with the same 16 bits. Only x86's stores the leading 1.
typedef union {
    long double real;

    struct {
        unsigned long long mantissa;
#if LDBL_MANT_DIG > 64
        unsigned short more_mantissa[3];
#endif
        unsigned short sign_and_exponent;
    } parts;
} Bits;

// From this on, every long double is whole.
#define FIRST_COARSE (1 / LDBL_EPSILON)

static long double power_of_two(int exponent) {
    Bits bits = {1};
    bits.parts.sign_and_exponent = (unsigned short)(exponent + EXPONENT_BIAS);
    return bits.real;
}

long double fabsl(long double x) {
    Bits bits = {x};
    bits.parts.sign_and_exponent &= EXPONENT_MASK;
    return bits.real;
}

long double copysignl(long double x, long double y) {
    return !signbit(x) == !signbit(y) ? x : -x;
}

long double frexpl(long double x, int* exponent) {
    *exponent = 0;
    if (x == 0 || !isfinite(x)) {
        return x;
    }
    int boost = fabsl(x) < LDBL_MIN ? LDBL_MANT_DIG : 0;
    Bits bits = {x * power_of_two(boost)};
    *exponent = (bits.parts.sign_and_exponent & EXPONENT_MASK) - (EXPONENT_BIAS - 1) - boost;
    bits.parts.sign_and_exponent =
        (unsigned short)((bits.parts.sign_and_exponent & ~EXPONENT_MASK) | (EXPONENT_BIAS - 1));
    return bits.real;
}

// The small step comes first, so that only the last can round.
long double ldexpl(long double x, int exponent) {
    enum { STEP = 16000 };

    if (exponent > -STEP && exponent < STEP) {
        return x * power_of_two(exponent);
    }
    x *= power_of_two(exponent % STEP);
    for (int step = 0; step < 3 && step < (exponent < 0 ? -(exponent / STEP) : exponent / STEP);
         step++) {
        x *= power_of_two(exponent < 0 ? -STEP : STEP);
    }
    return x;
}

long double scalbnl(long double x, int exponent) {
    return ldexpl(x, exponent);
}

long double scalblnl(long double x, long exponent) {
    return ldexpl(x, (int)fmaxl(INT_MIN, fminl(exponent, INT_MAX)));
}

long double logbl(long double x) {
    int exponent;
    frexpl(x, &exponent);
    if (x == 0) {
        return -HUGE_VALL;
    }
    return isfinite(x) ? exponent - 1 : fabsl(x);
}

int ilogbl(long double x) {
    if (x == 0 || isnan(x)) {
        return INT_MIN;
    }
    return isinf(x) ? INT_MAX : (int)logbl(x);
}

long double truncl(long double x) {
    long double nearest = rintl(fabsl(x));
    return copysignl(nearest > fabsl(x) ? nearest - 1 : nearest, x);
}

long double floorl(long double x) {
    return truncl(x) > x ? truncl(x) - 1 : truncl(x);
}

long double ceill(long double x) {
    return -floorl(-x);
}

long double roundl(long double x) {
    return fabsl(x - truncl(x)) >= 0.5L ? truncl(x) + copysignl(1, x) : truncl(x);
}

long double rintl(long double x) {
    return fabsl(x) < FIRST_COARSE ? copysignl(fabsl(x) + FIRST_COARSE - FIRST_COARSE, x) : x;
}

long double nearbyintl(long double x) {
    return rintl(x);
}

long lroundl(long double x) {
    return (long)roundl(x);
}

long long llroundl(long double x) {
    return (long long)roundl(x);
}

long lrintl(long double x) {
    return (long)rintl(x);
}

long long llrintl(long double x) {
    return (long long)rintl(x);
}

long double modfl(long double x, long double* whole) {
    *whole = truncl(x);
    return copysignl(isinf(x) ? 0 : x - *whole, x);
}

// Long division, in which every subtraction is exact.
long double fmodl(long double x, long double y) {
    if (isnan(x) || isnan(y)) {
        return x + y;
    }
    if (y == 0 || isinf(x)) {
        return domain_error();
    }
    long double rest = fabsl(x);
    long double divisor = fabsl(y);
    if (rest >= divisor) {
        for (long double part = ldexpl(divisor, ilogbl(rest) - ilogbl(divisor)); part >= divisor;
             part /= 2) {
            rest -= rest >= part ? part : 0;
        }
    }
    return copysignl(rest, x);
}

long double remainderl(long double x, long double y) {
    long double divisor = fabsl(y);
    long double rest = fabsl(fmodl(x, 2 * divisor));
    if (2 * rest > divisor) {
        rest -= divisor;
        rest -= 2 * rest >= divisor ? divisor : 0;
    }
    return signbit(x) ? -rest : rest;
}

// Only the quotient's last three bits are promised.
long double remquol(long double x, long double y, int* quotient) {
    long double rest = remainderl(x, y);
    *quotient = isnan(rest) ? 0 : (int)rintl((fmodl(x, 8 * y) - rest) / y) % 8;
    return rest;
}

long double fmaxl(long double x, long double y) {
    return x < y || isnan(x) ? y : x;
}

long double fminl(long double x, long double y) {
    return x > y || isnan(x) ? y : x;
}

long double fdiml(long double x, long double y) {
    return x <= y ? 0 : x - y;
}

#ifdef __x86_64__
static long double root_of(long double x) {
    __take_long_square_root(&x);
    return x;
}
#else
// Each step of Newton's method doubles the bits that are right.
static long double root_of(long double x) {
    if (x == 0 || !isfinite(x)) {
        return x;
    }
    int half = ilogbl(x) / 2;
    x = ldexpl(x, -2 * half);
    long double root = __square_root((double)x);
    root = (root + x / root) / 2;
    return ldexpl((root + x / root) / 2, half);
}
#endif

long double sqrtl(long double x) {
    return x < 0 ? domain_error() : root_of(x);
}
