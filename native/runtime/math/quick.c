// The exact double functions that inner loops use. They need no long double for ordinary numbers.

#include "pairs.h"

#include <float.h>

double fabs(double x) {
    return __builtin_fabs(x);
}

float fabsf(float x) {
    return __builtin_fabsf(x);
}

// From 2^52 on, every double is whole. The product keeps the sign of a zero.
double trunc(double x) {
    if (!(x > -0x1p52 && x < 0x1p52)) {
        return x;
    }
    long long whole = (long long)x;
    return whole == 0 ? x * 0 : (double)whole;
}

double floor(double x) {
    double whole = trunc(x);
    return whole > x ? whole - 1 : whole;
}

double ceil(double x) {
    return -floor(-x);
}

double copysign(double x, double y) {
    return double_of(bits_of(fabs(x)) | bits_of(y) >> 63 << 63);
}

double round(double x) {
    double whole = trunc(x);
    return fabs(x - whole) >= 0.5 ? whole + copysign(1, x) : whole;
}

double rint(double x) {
    return fabs(x) < 0x1p52 ? copysign(fabs(x) + 0x1p52 - 0x1p52, x) : x;
}

double nearbyint(double x) {
    return rint(x);
}

long lround(double x) {
    return (long)round(x);
}

long lrint(double x) {
    return (long)rint(x);
}

double fmax(double x, double y) {
    return x < y || isnan(x) ? y : x;
}

double fmin(double x, double y) {
    return x > y || isnan(x) ? y : x;
}

static int is_normal(double x) {
    return fabs(x) >= DBL_MIN && fabs(x) <= DBL_MAX;
}

static int exponent_of(double normal) {
    return (int)(bits_of(fabs(normal)) >> FRACTION_BITS) - EXPONENT_BIAS;
}

static unsigned long long mantissa_of(double normal) {
    return bits_of(normal) % (1ULL << FRACTION_BITS) | 1ULL << FRACTION_BITS;
}

double ldexp(double x, int exponent) {
    double result = exponent > -1000 && exponent < 1000 ? x * power_of_two(exponent) : 0;
    return is_normal(result) ? result : __rounded(ldexpl(x, exponent));
}

double scalbn(double x, int exponent) {
    return ldexp(x, exponent);
}

double frexp(double x, int* exponent) {
    if (!is_normal(x)) {
        return __rounded(frexpl(x, exponent));
    }
    *exponent = exponent_of(x) + 1;
    return double_of(bits_of(x) - ((unsigned long long)*exponent << FRACTION_BITS));
}

// Long division of the mantissas, as many bits at a time as an integer has room for.
double fmod(double x, double y) {
    enum { SPARE_BITS = 11 };

    if (fabs(x) < fabs(y)) {
        return x;
    }
    if (!is_normal(x) || !(fabs(y) > 0x1p-900)) {
        return __rounded(fmodl(x, y));
    }
    unsigned long long rest = mantissa_of(x);
    int left = exponent_of(x) - exponent_of(y);
    for (; left > SPARE_BITS; left -= SPARE_BITS) {
        rest = (rest << SPARE_BITS) % mantissa_of(y);
    }
    rest = (rest << left) % mantissa_of(y);
    return copysign((double)(long long)rest * power_of_two(exponent_of(y) - FRACTION_BITS), x);
}

double sqrt(double x) {
    if (x < 0) {
        errno = EDOM;
    }
    return __square_root(x);
}

float sqrtf(float x) {
    if (x < 0) {
        errno = EDOM;
    }
    return __float_square_root(x);
}
