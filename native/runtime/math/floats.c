// The float functions round those for double.

#include "series.h"

// NOLINTBEGIN(performance-type-promotion-in-math-fn): that is what they are for.

static float rounded(double exact) {
    float result = (float)exact;
    if (exact != 0 && (result == 0 || (isinf(result) && isfinite(exact)))) {
        errno = ERANGE;
    }
    return result;
}

float acosf(float x) {
    return rounded(acos(x));
}

float asinf(float x) {
    return rounded(asin(x));
}

float atanf(float x) {
    return rounded(atan(x));
}

float cosf(float x) {
    return rounded(cos(x));
}

float sinf(float x) {
    return rounded(sin(x));
}

float tanf(float x) {
    return rounded(tan(x));
}

float acoshf(float x) {
    return rounded(acosh(x));
}

float asinhf(float x) {
    return rounded(asinh(x));
}

float atanhf(float x) {
    return rounded(atanh(x));
}

float coshf(float x) {
    return rounded(cosh(x));
}

float sinhf(float x) {
    return rounded(sinh(x));
}

float tanhf(float x) {
    return rounded(tanh(x));
}

float expf(float x) {
    return rounded(exp(x));
}

float exp2f(float x) {
    return rounded(exp2(x));
}

float expm1f(float x) {
    return rounded(expm1(x));
}

float logf(float x) {
    return rounded(log(x));
}

float log10f(float x) {
    return rounded(log10(x));
}

float log1pf(float x) {
    return rounded(log1p(x));
}

float log2f(float x) {
    return rounded(log2(x));
}

float logbf(float x) {
    return rounded(logb(x));
}

float cbrtf(float x) {
    return rounded(cbrt(x));
}

float erff(float x) {
    return rounded(erf(x));
}

float erfcf(float x) {
    return rounded(erfc(x));
}

float lgammaf(float x) {
    return rounded(lgamma(x));
}

float tgammaf(float x) {
    return rounded(tgamma(x));
}

float atan2f(float y, float x) {
    return rounded(atan2(y, x));
}

float hypotf(float x, float y) {
    return rounded(hypot(x, y));
}

float powf(float x, float y) {
    return rounded(pow(x, y));
}

float fmodf(float x, float y) {
    return rounded(fmod(x, y));
}

float remainderf(float x, float y) {
    return rounded(remainder(x, y));
}

float fdimf(float x, float y) {
    return rounded(fdim(x, y));
}

float frexpf(float x, int* exponent) {
    return rounded(frexp(x, exponent));
}

float ldexpf(float x, int exponent) {
    return rounded(ldexp(x, exponent));
}

float scalbnf(float x, int exponent) {
    return rounded(scalbn(x, exponent));
}

int ilogbf(float x) {
    return ilogb(x);
}

long long llrintf(float x) {
    return llrint(x);
}

long long llroundf(float x) {
    return llround(x);
}

float modff(float x, float* whole) {
    long double wide_whole;
    float fraction = (float)modfl(x, &wide_whole);
    *whole = (float)wide_whole;
    return fraction;
}

float scalblnf(float x, long exponent) {
    return rounded(scalbln(x, exponent));
}

float remquof(float x, float y, int* quotient) {
    return rounded(remquo(x, y, quotient));
}

// NOLINTEND(performance-type-promotion-in-math-fn)
