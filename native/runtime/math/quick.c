// Exact double functions that inner loops use. They need no long double for ordinary numbers.

#include "pairs.h"

#include <float.h>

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
