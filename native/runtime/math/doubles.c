// The less common double functions round those for long double.

#include "series.h"

double __rounded(long double exact) {
    double result = (double)exact;
    if (exact != 0 && (result == 0 || (isinf(result) && isfinite(exact)))) {
        errno = ERANGE;
    }
    return result;
}

double acosh(double x) {
    return __rounded(acoshl(x));
}

double asinh(double x) {
    return __rounded(asinhl(x));
}

double atanh(double x) {
    return __rounded(atanhl(x));
}

double cosh(double x) {
    return __rounded(coshl(x));
}

double sinh(double x) {
    return __rounded(sinhl(x));
}

double expm1(double x) {
    return __rounded(expm1l(x));
}

double log1p(double x) {
    return __rounded(log1pl(x));
}

double logb(double x) {
    return __rounded(logbl(x));
}

double cbrt(double x) {
    return __rounded(cbrtl(x));
}

double erf(double x) {
    return __rounded(erfl(x));
}

double erfc(double x) {
    return __rounded(erfcl(x));
}

double lgamma(double x) {
    return __rounded(lgammal(x));
}

double tgamma(double x) {
    return __rounded(tgammal(x));
}

double hypot(double x, double y) {
    return __rounded(hypotl(x, y));
}

double remainder(double x, double y) {
    return __rounded(remainderl(x, y));
}

double fdim(double x, double y) {
    return __rounded(fdiml(x, y));
}

int ilogb(double x) {
    return ilogbl(x);
}

long long llrint(double x) {
    return llrintl(x);
}

long long llround(double x) {
    return llroundl(x);
}

double modf(double x, double* whole) {
    long double wide_whole;
    double fraction = (double)modfl(x, &wide_whole);
    *whole = (double)wide_whole;
    return fraction;
}

double scalbln(double x, long exponent) {
    return __rounded(scalblnl(x, exponent));
}

double remquo(double x, double y, int* quotient) {
    return __rounded(remquol(x, y, quotient));
}
