// The error and gamma functions.

#include "series.h"

#include <stdbool.h>

// 2/sqrt(pi) * e^(-x^2) * the sum of 2^k x^(2k+1) / (2k+1)!!, whose terms never cancel.
static long double small_erf(long double x) {
    long double sum = 0;
    long double term = x;
    for (int odd = 3; sum + term != sum; odd += 2) {
        sum += term;
        term *= 2 * x * x / odd;
    }
    return x == 0 ? x : 2 / sqrtl(PI) * expl(-x * x) * sum;
}

// Laplace's continued fraction, from its far end.
static long double large_erfc(long double x) {
    long double fraction = x;
    for (int step = 400; step > 0; step--) {
        fraction = x + step / 2.0L / fraction;
    }
    return expl(-x * x) / (sqrtl(PI) * fraction);
}

long double erfl(long double x) {
    return fabsl(x) < 2 ? small_erf(x) : copysignl(1 - large_erfc(fabsl(x)), x);
}

long double erfcl(long double x) {
    return x >= 1 ? large_erfc(x) : 1 - erfl(x);
}

// Stirling's series needs a large x. `product` receives the factors that were used to get there.
static long double log_gamma_of_raised(long double x, long double* product) {
    static const long double coefficients[] = {1 / 12.0L,    -1 / 360.0L,      1 / 1260.0L,
                                               -1 / 1680.0L, 1 / 1188.0L,      -691 / 360360.0L,
                                               1 / 156.0L,   -3617 / 122400.0L};
    for (*product = 1; x < 13; x++) {
        *product *= x;
    }
    long double sum = 0;
    for (int index = 7; index >= 0; index--) {
        sum = sum / (x * x) + coefficients[index];
    }
    return (x - 0.5L) * logl(x) - x + logl(2 * PI) / 2 + sum / x;
}

static long double sine_of_pi_times(long double x) {
    long double whole = rintl(x);
    return (fmodl(whole, 2) == 0 ? 1 : -1) * sinl(PI * (x - whole));
}

static bool is_pole(long double x) {
    return x <= 0 && truncl(x) == x;
}

long double lgammal(long double x) {
    if (is_pole(x) || isinf(x)) {
        return isinf(x) ? HUGE_VALL : range_error(HUGE_VALL);
    }
    if (x < 0) {
        return logl(PI / fabsl(sine_of_pi_times(x))) - lgammal(1 - x);
    }
    long double product;
    long double raised = log_gamma_of_raised(x, &product);
    return x == 1 || x == 2 ? 0 : raised - logl(product);
}

long double tgammal(long double x) {
    if (is_pole(x)) {
        return x == 0 ? range_error(1 / x) : domain_error();
    }
    if (x < 0) {
        return PI / (sine_of_pi_times(x) * tgammal(1 - x));
    }
    long double product;
    long double raised = log_gamma_of_raised(x, &product);
    return isinf(x) ? x : expl(raised) / product;
}
