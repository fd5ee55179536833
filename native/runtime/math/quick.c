// The double functions that inner loops use, and that need no long double.

#include "series.h"

typedef union {
    double real;
    long long bits;
} Bits;

double fabs(double x) {
    return x <= 0 ? 0 - x : x;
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

double sqrt(double x) {
    if (x < 0) {
        errno = EDOM;
    }
    return __square_root(x);
}

double nextafter(double x, double y) {
    if (!islessgreater(x, y)) {
        return x == y ? y : x + y;
    }
    if (x == 0) {
        return y > 0 ? __DBL_DENORM_MIN__ : -__DBL_DENORM_MIN__;
    }
    Bits next = {x};
    next.bits += (x < y) == (x > 0) ? 1 : -1;
    return next.real;
}
