// The double functions that inner loops use, and that need no long double.

#include "series.h"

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
