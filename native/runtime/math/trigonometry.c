#include "series.h"

#include <float.h>

// pi/2 in three parts. The first two are short, so that their products with an int are exact.
#define HALF_PI_HIGH 0x1921FB544p-32L
#define HALF_PI_MIDDLE 0x42D18469p-64L
#define HALF_PI_LOW 0x898CC51701B839A2p-128L

// For the largest double, in pieces of 24 bits.
static const int bits_of_two_over_pi[] = {
    0xA2F983, 0x6E4E44, 0x1529FC, 0x2757D1, 0xF534DD, 0xC0DB62, 0x95993C, 0x439041,
    0xFE5163, 0xABDEBB, 0xC561B7, 0x246E3A, 0x424DD2, 0xE00649, 0x2EEA09, 0xD1921C,
    0xFE1DEB, 0x1CB129, 0xA73EE8, 0x8235F5, 0x2EBB44, 0x84E99C, 0x7026B4, 0x5F7E41,
    0x3991D6, 0x398353, 0x39F49C, 0x845F8B, 0xBDF928, 0x3B1FF8, 0x97FFDE, 0x05980F,
    0xEF2F11, 0x8B5A0A, 0x6D1F6D, 0x367ECF, 0x27CB09, 0xB74F46, 0x3F669E, 0x5FEA2D,
    0x7527BA, 0xC7EBE5, 0xF17B3D, 0x0739F7, 0x8A5292, 0xEA6BFB, 0x5FB11F, 0x8D5D08};

// x is `quarters` * pi/2 + `rest`.
typedef struct {
    long double rest;
    int quarters;
} Angle;

// x * 2/pi, but only modulo 4: each half of x times each piece is exact, and its whole turns are
// dropped at once. After Payne and Hanek (1983).
static Angle reduce_large(long double x) {
    int exponent;
    long double fraction = frexpl(x, &exponent);
    long double high = ldexpl(truncl(ldexpl(fraction, 32)), exponent - 32);
    long double halves[] = {high, x - high};
    long double sum = 0;
    int quarters = 0;
    for (int piece = 0; piece < (int)(sizeof bits_of_two_over_pi / sizeof(int)); piece++) {
        for (int half = 0; half < 2; half++) {
            long double product =
                ldexpl(halves[half] * bits_of_two_over_pi[piece], -24 * (piece + 1));
            sum += product - 4 * rintl(product / 4);
            quarters += (int)rintl(sum);
            sum -= rintl(sum);
        }
    }
    return (Angle){sum * (PI / 2), quarters & 3};
}

// Past the largest double, neighbouring values are countless turns apart, and there is no answer.
static Angle reduce(long double x) {
    if (!(fabsl(x) <= DBL_MAX)) {
        return (Angle){isnan(x) ? x : domain_error(), 0};
    }
    if (fabsl(x) > 0x1p30L) {
        return reduce_large(x);
    }
    int quarters = (int)(x / (PI / 2) + (x < 0 ? -0.5L : 0.5L));
    return (Angle){x - quarters * HALF_PI_HIGH - quarters * HALF_PI_MIDDLE - quarters * HALF_PI_LOW,
                   quarters & 3};
}

static long double sine_of(Angle angle, int more_quarters) {
    int quarters = angle.quarters + more_quarters;
    long double square = angle.rest * angle.rest;
    long double result = quarters & 1 ? __factorial_series(-square, 0, 2, 11)
                                      : angle.rest * __factorial_series(-square, 1, 2, 10);
    return quarters & 2 ? -result : result;
}

long double sinl(long double x) {
    return sine_of(reduce(x), 0);
}

long double cosl(long double x) {
    return sine_of(reduce(x), 1);
}

long double tanl(long double x) {
    Angle angle = reduce(x);
    return sine_of(angle, 0) / sine_of(angle, 1);
}

// The angle is halved twice, so that the series ends soon.
long double atanl(long double x) {
    if (fabsl(x) > 1) {
        return copysignl(PI / 2, x) - atanl(1 / x);
    }
    x /= 1 + sqrtl(1 + x * x);
    x /= 1 + sqrtl(1 + x * x);
    return 4 * x * __odd_series(-x * x, 14);
}

long double atan2l(long double y, long double x) {
    if (isunordered(x, y)) {
        return x + y;
    }
    long double slope = isinf(x) && isinf(y) ? 1 : fabsl(y / x);
    long double angle = y == 0 ? 0 : atanl(slope);
    return copysignl(signbit(x) ? PI - angle : angle, y);
}

long double asinl(long double x) {
    return atan2l(x, sqrtl((1 - x) * (1 + x)));
}

long double acosl(long double x) {
    return atan2l(sqrtl((1 - x) * (1 + x)), x);
}
