// Exponentials, logarithms and powers.

#include "series.h"

#include <stdbool.h>

// ln 2 in two parts. The first is short, so that its product with an exponent is exact.
#define LN_2_HIGH 0xB17217F7D1CFp-48L
#define LN_2_LOW 0x79ABC9E3B39803F3p-112L

enum { BEYOND_ANY_EXPONENT = 20000 };

// For |x| up to ln 2 / 2.
static long double small_expm1(long double x) {
    return x * __factorial_series(x, 1, 1, 16);
}

// For x from sqrt(1/2) - 1 to sqrt(2) - 1. With s = x / (2 + x), it is 2 atanh(s).
static long double small_log1p(long double x) {
    long double s = x / (2 + x);
    return 2 * s * __odd_series(s * s, 13);
}

// Returns the logarithm of m, where x = m * 2^exponent and m is near 1.
static long double split_log(long double x, int* exponent) {
    long double mantissa = frexpl(x, exponent);
    if (mantissa < M_SQRT1_2) {
        mantissa *= 2;
        --*exponent;
    }
    return small_log1p(mantissa - 1);
}

static bool is_far_out(long double x) {
    return !(x > -BEYOND_ANY_EXPONENT && x < BEYOND_ANY_EXPONENT);
}

static long double far_out_exp(long double x) {
    long double result = x > 0 ? HUGE_VALL : 0;
    if (isnan(x)) {
        return x;
    }
    return isinf(x) ? result : range_error(result);
}

static int nearest_int(long double x) {
    return (int)(x < 0 ? x - 0.5L : x + 0.5L);
}

long double expl(long double x) {
    if (is_far_out(x)) {
        return far_out_exp(x);
    }
    int exponent = nearest_int(x / LN_2);
    return ldexpl(1 + small_expm1(x - exponent * LN_2_HIGH - exponent * LN_2_LOW), exponent);
}

// 2^(exact + rest). Keeping the two apart loses no bits of the second to the size of the first.
static long double exp2_of_sum(long double exact, long double rest) {
    if (is_far_out(exact + rest)) {
        return far_out_exp(exact + rest);
    }
    int exponent = nearest_int(exact + rest);
    return ldexpl(1 + small_expm1((exact - exponent + rest) * LN_2), exponent);
}

long double exp2l(long double x) {
    return exp2_of_sum(x, 0);
}

long double expm1l(long double x) {
    return fabsl(x) < LN_2 / 2 ? small_expm1(x) : expl(x) - 1;
}

static bool is_positive_and_finite(long double x) {
    return x > 0 && x < HUGE_VALL;
}

static long double special_log(long double x) {
    if (x == 0) {
        return range_error(-HUGE_VALL);
    }
    return x < 0 ? domain_error() : x;
}

long double logl(long double x) {
    if (!is_positive_and_finite(x)) {
        return special_log(x);
    }
    int exponent;
    long double rest = split_log(x, &exponent);
    return exponent * LN_2_HIGH + (exponent * LN_2_LOW + rest);
}

long double log2l(long double x) {
    if (!is_positive_and_finite(x)) {
        return special_log(x);
    }
    int exponent;
    long double rest = split_log(x, &exponent);
    return exponent + rest / LN_2;
}

long double log10l(long double x) {
    long double result = logl(x) / LN_10;
    return result > 0 && result < 28 && powl(10, rintl(result)) == x ? rintl(result) : result;
}

long double log1pl(long double x) {
    return fabsl(x) < 0.25L ? small_log1p(x) : logl(1 + x);
}

// By repeated squaring, which is exact whenever the result can be.
static long double whole_power(long double x, int exponent) {
    long double result = 1;
    for (int rest = exponent < 0 ? -exponent : exponent; rest > 0; rest /= 2, x *= x) {
        result *= rest % 2 ? x : 1;
    }
    return exponent < 0 ? 1 / result : result;
}

static long double power_of_positive(long double x, long double y) {
    if (x == 1) {
        return 1;
    }
    if (!is_positive_and_finite(x) || isinf(y)) {
        long double result = (x > 1) == (y > 0) ? HUGE_VALL : 0;
        return x == 0 && y < 0 && !isinf(y) ? range_error(result) : result;
    }
    if (y >= -64 && y <= 64 && y == (int)y) {
        return whole_power(x, (int)y);
    }
    int exponent;
    long double rest = split_log(x, &exponent);
    return exp2_of_sum(y * exponent, y * rest / LN_2);
}

long double powl(long double x, long double y) {
    if (y == 0 || x == 1) {
        return 1;
    }
    if (isunordered(x, y)) {
        return x + y;
    }
    if (!signbit(x)) {
        return power_of_positive(x, y);
    }
    if (truncl(y) != y && is_positive_and_finite(-x)) {
        return domain_error();
    }
    bool is_odd = truncl(y) == y && truncl(y / 2) != y / 2;
    return is_odd ? -power_of_positive(-x, y) : power_of_positive(-x, y);
}

// One step of Newton's method polishes it.
long double cbrtl(long double x) {
    if (!is_positive_and_finite(fabsl(x))) {
        return x;
    }
    long double root = copysignl(exp2l(log2l(fabsl(x)) / 3), x);
    return root - (root - x / (root * root)) / 3;
}

long double hypotl(long double x, long double y) {
    if (isinf(x) || isinf(y)) {
        return HUGE_VALL;
    }
    int exponent;
    frexpl(fmaxl(fabsl(x), fabsl(y)), &exponent);
    x = ldexpl(x, -exponent);
    y = ldexpl(y, -exponent);
    return ldexpl(sqrtl(x * x + y * y), exponent);
}

long double sinhl(long double x) {
    long double grown = expm1l(fabsl(x));
    return copysignl(isinf(grown) ? grown : (grown + grown / (grown + 1)) / 2, x);
}

long double coshl(long double x) {
    long double grown = expl(fabsl(x));
    return (grown + 1 / grown) / 2;
}

long double tanhl(long double x) {
    long double shrunk = fabsl(x) > 40 ? -1 : expm1l(-2 * fabsl(x));
    return copysignl(shrunk / (shrunk + 2), x);
}

long double asinhl(long double x) {
    long double size = fabsl(x);
    return copysignl(size > 1 ? logl(size + hypotl(size, 1))
                              : log1pl(size + size * size / (1 + hypotl(size, 1))),
                     x);
}

long double acoshl(long double x) {
    return x < 1 ? domain_error() : log1pl(x - 1 + sqrtl(x - 1) * sqrtl(x + 1));
}

long double atanhl(long double x) {
    return (log1pl(x) - log1pl(-x)) / 2;
}
