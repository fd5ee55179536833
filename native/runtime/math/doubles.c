// The double functions round those for long double.

#include "series.h"

static double rounded(long double exact) {
    double result = (double)exact;
    if (exact != 0 && (result == 0 || (isinf(result) && isfinite(exact)))) {
        errno = ERANGE;
    }
    return result;
}

double acos(double x) {
    return rounded(acosl(x));
}

double asin(double x) {
    return rounded(asinl(x));
}

double atan(double x) {
    return rounded(atanl(x));
}

double cos(double x) {
    return rounded(cosl(x));
}

double sin(double x) {
    return rounded(sinl(x));
}

double tan(double x) {
    return rounded(tanl(x));
}

double acosh(double x) {
    return rounded(acoshl(x));
}

double asinh(double x) {
    return rounded(asinhl(x));
}

double atanh(double x) {
    return rounded(atanhl(x));
}

double cosh(double x) {
    return rounded(coshl(x));
}

double sinh(double x) {
    return rounded(sinhl(x));
}

double tanh(double x) {
    return rounded(tanhl(x));
}

double exp(double x) {
    return rounded(expl(x));
}

double exp2(double x) {
    return rounded(exp2l(x));
}

double expm1(double x) {
    return rounded(expm1l(x));
}

double log(double x) {
    return rounded(logl(x));
}

double log10(double x) {
    return rounded(log10l(x));
}

double log1p(double x) {
    return rounded(log1pl(x));
}

double log2(double x) {
    return rounded(log2l(x));
}

double logb(double x) {
    return rounded(logbl(x));
}

double cbrt(double x) {
    return rounded(cbrtl(x));
}

double erf(double x) {
    return rounded(erfl(x));
}

double erfc(double x) {
    return rounded(erfcl(x));
}

double lgamma(double x) {
    return rounded(lgammal(x));
}

double tgamma(double x) {
    return rounded(tgammal(x));
}

double nearbyint(double x) {
    return rounded(nearbyintl(x));
}

double rint(double x) {
    return rounded(rintl(x));
}

double round(double x) {
    return rounded(roundl(x));
}

double atan2(double y, double x) {
    return rounded(atan2l(y, x));
}

double hypot(double x, double y) {
    return rounded(hypotl(x, y));
}

double pow(double x, double y) {
    return rounded(powl(x, y));
}

double fmod(double x, double y) {
    return rounded(fmodl(x, y));
}

double remainder(double x, double y) {
    return rounded(remainderl(x, y));
}

double copysign(double x, double y) {
    return rounded(copysignl(x, y));
}

double fdim(double x, double y) {
    return rounded(fdiml(x, y));
}

double fmax(double x, double y) {
    return rounded(fmaxl(x, y));
}

double fmin(double x, double y) {
    return rounded(fminl(x, y));
}

double frexp(double x, int* exponent) {
    return rounded(frexpl(x, exponent));
}

double ldexp(double x, int exponent) {
    return rounded(ldexpl(x, exponent));
}

double scalbn(double x, int exponent) {
    return rounded(scalbnl(x, exponent));
}

int ilogb(double x) {
    return ilogbl(x);
}

long lrint(double x) {
    return lrintl(x);
}

long lround(double x) {
    return lroundl(x);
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
    return rounded(scalblnl(x, exponent));
}

double remquo(double x, double y, int* quotient) {
    return rounded(remquol(x, y, quotient));
}
