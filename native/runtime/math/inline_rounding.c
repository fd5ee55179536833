// Rounding to whole numbers, and choosing a sign or one of two numbers. All of it is exact.
// Reading <math.h> would take longer than the rest of the file.

#include "double_bits.h"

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
    return double_of(bits_of(__builtin_fabs(x)) | bits_of(y) >> 63 << 63);
}

double round(double x) {
    double whole = trunc(x);
    return __builtin_fabs(x - whole) >= 0.5 ? whole + copysign(1, x) : whole;
}

double rint(double x) {
    return __builtin_fabs(x) < 0x1p52 ? copysign(__builtin_fabs(x) + 0x1p52 - 0x1p52, x) : x;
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
    return x < y || __builtin_isnan(x) ? y : x;
}

double fmin(double x, double y) {
    return x > y || __builtin_isnan(x) ? y : x;
}

// NOLINTBEGIN(performance-type-promotion-in-math-fn): a double holds every float.

float truncf(float x) {
    return (float)trunc(x);
}

float floorf(float x) {
    return (float)floor(x);
}

float ceilf(float x) {
    return (float)ceil(x);
}

float copysignf(float x, float y) {
    return (float)copysign(x, y);
}

float roundf(float x) {
    return (float)round(x);
}

float rintf(float x) {
    return (float)rint(x);
}

float nearbyintf(float x) {
    return (float)nearbyint(x);
}

long lroundf(float x) {
    return lround(x);
}

long lrintf(float x) {
    return lrint(x);
}

float fmaxf(float x, float y) {
    return (float)fmax(x, y);
}

float fminf(float x, float y) {
    return (float)fmin(x, y);
}

// NOLINTEND(performance-type-promotion-in-math-fn)
