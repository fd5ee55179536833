// The float functions round those for long double.

#include "series.h"

static float rounded(long double exact) {
    float result = (float)exact;
    if (exact != 0 && (result == 0 || (isinf(result) && isfinite(exact)))) {
        errno = ERANGE;
    }
    return result;
}

float acosf(float x) {
    return rounded(acosl(x));
}

float asinf(float x) {
    return rounded(asinl(x));
}

float atanf(float x) {
    return rounded(atanl(x));
}

float cosf(float x) {
    return rounded(cosl(x));
}

float sinf(float x) {
    return rounded(sinl(x));
}

float tanf(float x) {
    return rounded(tanl(x));
}

float acoshf(float x) {
    return rounded(acoshl(x));
}

float asinhf(float x) {
    return rounded(asinhl(x));
}

float atanhf(float x) {
    return rounded(atanhl(x));
}

float coshf(float x) {
    return rounded(coshl(x));
}

float sinhf(float x) {
    return rounded(sinhl(x));
}

float tanhf(float x) {
    return rounded(tanhl(x));
}

float expf(float x) {
    return rounded(expl(x));
}

float exp2f(float x) {
    return rounded(exp2l(x));
}

float expm1f(float x) {
    return rounded(expm1l(x));
}

float logf(float x) {
    return rounded(logl(x));
}

float log10f(float x) {
    return rounded(log10l(x));
}

float log1pf(float x) {
    return rounded(log1pl(x));
}

float log2f(float x) {
    return rounded(log2l(x));
}

float logbf(float x) {
    return rounded(logbl(x));
}

float cbrtf(float x) {
    return rounded(cbrtl(x));
}

float erff(float x) {
    return rounded(erfl(x));
}

float erfcf(float x) {
    return rounded(erfcl(x));
}

float lgammaf(float x) {
    return rounded(lgammal(x));
}

float tgammaf(float x) {
    return rounded(tgammal(x));
}

float ceilf(float x) {
    return rounded(ceill(x));
}

float floorf(float x) {
    return rounded(floorl(x));
}

float nearbyintf(float x) {
    return rounded(nearbyintl(x));
}

float rintf(float x) {
    return rounded(rintl(x));
}

float roundf(float x) {
    return rounded(roundl(x));
}

float truncf(float x) {
    return rounded(truncl(x));
}

float atan2f(float y, float x) {
    return rounded(atan2l(y, x));
}

float hypotf(float x, float y) {
    return rounded(hypotl(x, y));
}

float powf(float x, float y) {
    return rounded(powl(x, y));
}

float fmodf(float x, float y) {
    return rounded(fmodl(x, y));
}

float remainderf(float x, float y) {
    return rounded(remainderl(x, y));
}

float copysignf(float x, float y) {
    return rounded(copysignl(x, y));
}

float fdimf(float x, float y) {
    return rounded(fdiml(x, y));
}

float fmaxf(float x, float y) {
    return rounded(fmaxl(x, y));
}

float fminf(float x, float y) {
    return rounded(fminl(x, y));
}

float frexpf(float x, int* exponent) {
    return rounded(frexpl(x, exponent));
}

float ldexpf(float x, int exponent) {
    return rounded(ldexpl(x, exponent));
}

float scalbnf(float x, int exponent) {
    return rounded(scalbnl(x, exponent));
}

int ilogbf(float x) {
    return ilogbl(x);
}

long lrintf(float x) {
    return lrintl(x);
}

long lroundf(float x) {
    return lroundl(x);
}

long long llrintf(float x) {
    return llrintl(x);
}

long long llroundf(float x) {
    return llroundl(x);
}

float modff(float x, float* whole) {
    long double wide_whole;
    float fraction = (float)modfl(x, &wide_whole);
    *whole = (float)wide_whole;
    return fraction;
}

float scalblnf(float x, long exponent) {
    return rounded(scalblnl(x, exponent));
}

float remquof(float x, float y, int* quotient) {
    return rounded(remquol(x, y, quotient));
}
