// Functions that are about the last bit of their own type.

#include "series.h"

double nan(const char* payload) {
    (void)payload;
    return NAN;
}

float nanf(const char* payload) {
    return (float)nan(payload);
}

long double nanl(const char* payload) {
    return nan(payload);
}

// The gap above a power of two is twice that below it.
static long double neighbour(long double x, long double y, int precision, long double smallest) {
    if (!islessgreater(x, y)) {
        return x == y ? y : x + y;
    }
    int exponent;
    int is_shrinking = x != 0 && (x < y) != (x > 0);
    int is_power_of_two = fabsl(frexpl(x, &exponent)) == 0.5L;
    long double gap =
        x == 0
            ? smallest
            : fmaxl(smallest, ldexpl(1, exponent - precision - (is_shrinking && is_power_of_two)));
    return copysignl(fabsl(x) + (is_shrinking ? -gap : gap), x == 0 ? y : x);
}

double nexttoward(double x, long double y) {
    return (double)(isinf(x) && islessgreater(x, y)
                        ? copysignl(__DBL_MAX__, x)
                        : neighbour(x, y, __DBL_MANT_DIG__, __DBL_DENORM_MIN__));
}

double nextafter(double x, double y) {
    return nexttoward(x, y);
}

float nexttowardf(float x, long double y) {
    return (float)(isinf(x) && islessgreater(x, y)
                       ? copysignl(__FLT_MAX__, x)
                       : neighbour(x, y, __FLT_MANT_DIG__, __FLT_DENORM_MIN__));
}

// `nexttowardf`, where a program's long double is a double.
float __next_float_toward_double(float x, double y) {
    return nexttowardf(x, y);
}

float nextafterf(float x, float y) {
    return nexttowardf(x, y);
}

long double nexttowardl(long double x, long double y) {
    return (long double)(isinf(x) && islessgreater(x, y)
                             ? copysignl(__LDBL_MAX__, x)
                             : neighbour(x, y, __LDBL_MANT_DIG__, __LDBL_DENORM_MIN__));
}

long double nextafterl(long double x, long double y) {
    return nexttowardl(x, y);
}

// What rounding took from the sum.
static long double error_of_sum(long double left, long double right) {
    long double right_part = (left + right) - left;
    return (left - ((left + right) - right_part)) + (right - right_part);
}

// An inexact sum is moved to the neighbour whose last bit is 1. Rounding that again to a narrower
// type gives what rounding the exact sum would have.
static long double sum_rounded_to_odd(long double left, long double right) {
    long double sum = left + right;
    long double error = error_of_sum(left, right);
    int exponent;
    int is_even = fmodl(ldexpl(frexpl(sum, &exponent), __LDBL_MANT_DIG__), 2) == 0;
    return error != 0 && is_even ? neighbour(sum, error * HUGE_VALL, __LDBL_MANT_DIG__, 0) : sum;
}

static long double upper_half(long double x) {
    long double spread = x * (1 + (long double)(1ULL << (__LDBL_MANT_DIG__ + 1) / 2));
    return spread - (spread - x);
}

// The product is split exactly into a rounded part and its error, after Dekker (1971).
static long double fused(long double x, long double y, long double z) {
    long double product = x * y;
    if (product == 0 || !isfinite(product + z)) {
        return product + z;
    }
    long double x_high = upper_half(x);
    long double y_high = upper_half(y);
    long double error = x_high * y_high - product + x_high * (y - y_high) + (x - x_high) * y_high +
                        (x - x_high) * (y - y_high);
    return sum_rounded_to_odd(product + z, sum_rounded_to_odd(error_of_sum(product, z), error));
}

double fma(double x, double y, double z) {
    return (double)fused(x, y, z);
}

float fmaf(float x, float y, float z) {
    return (float)fused(x, y, z);
}
