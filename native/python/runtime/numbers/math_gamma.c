// CPython does not take the gamma function from the C library. To agree in the last digits, this is
// the same Lanczos approximation, rounded at the same steps.

#include "floats.h"

#include <math.h>

#define LANCZOS_SHIFT 6.024680040776729583740234375
#define LANCZOS_SHIFT_LESS_HALF (LANCZOS_SHIFT - 0.5)
#define NEGLIGIBLE_FOR_GAMMA 1e-20

// A ratio of two polynomials, evaluated in 1/x where x is large.
static double lanczos_series(double x) {
    enum { TERMS = 13 };

    static const double numerator[TERMS] = {
        23531376880.410759688572, 42919803642.649098768958, 35711959237.355668049440,
        17921034426.037209699920, 6039542586.3520280050643, 1439720407.3117216736632,
        248874557.86205415651146, 31426415.585400194380614, 2876370.6289353724412254,
        186056.26539522349504029, 8071.6720023658162106380, 210.82427775157934587251,
        2.5066282746310002701649};
    static const double denominator[TERMS] = {0,        39916800, 120543840, 150917976, 105258076,
                                              45995730, 13339535, 2637558,   357423,    32670,
                                              1925,     66,       1};

    double above = 0;
    double below = 0;
    for (int step = 0; step < TERMS; step++) {
        int term = x < 5 ? TERMS - 1 - step : step;
        above = (x < 5 ? above * x : above / x) + numerator[term];
        below = (x < 5 ? below * x : below / x) + denominator[term];
    }
    return above / below;
}

// Of a positive x, which is reduced before the product can lose anything.
static double sine_of_half_turns(double x) {
    double rest = fmod(x, 2);
    int quarter = (int)round(2 * rest);
    if (quarter == 2) {
        return sin(PY_PI * (1 - rest));
    }
    double angle = PY_PI * (rest - quarter / 2.0);
    if (quarter % 2 == 0) {
        return sin(angle);
    }
    return quarter == 1 ? cos(angle) : -cos(angle);
}

static double lanczos_gamma(double x) {
    double size = fabs(x);
    double shifted = size + LANCZOS_SHIFT_LESS_HALF;
    double excess = size > LANCZOS_SHIFT_LESS_HALF ? shifted - size - LANCZOS_SHIFT_LESS_HALF
                                                   : shifted - LANCZOS_SHIFT_LESS_HALF - size;
    double correction = excess * LANCZOS_SHIFT / shifted;
    // A power that might overflow is applied as its square root, twice.
    bool is_large = size >= 140;
    double power = pow(shifted, is_large ? size / 2 - 0.25 : size - 0.5);
    double second_power = is_large ? power : 1;
    if (x > 0) {
        double factor = lanczos_series(size) / exp(shifted);
        double change = correction * factor;
        return (factor + change) * power * second_power;
    }
    double factor = -PY_PI / sine_of_half_turns(size) / size * exp(shifted) / lanczos_series(size);
    double change = correction * factor;
    return (factor - change) / power / second_power;
}

//: math.gamma(x, /) -> float
double py_math_gamma(double x) {
    enum { LAST_EXACT_GAMMA = 23, PAST_ALL_GAMMAS = 200 };

    if (x <= 0 && x == floor(x)) {
        py_fail_math_domain();
    }
    if (!isfinite(x)) {
        return x;
    }
    double result = 1;
    if (x == floor(x) && x <= LAST_EXACT_GAMMA) {
        for (int factor = 2; factor < x; factor++) {
            result *= factor;
        }
    } else if (fabs(x) > PAST_ALL_GAMMAS) {
        result = x < 0 ? 0 / -sine_of_half_turns(-x) : HUGE_VAL;
    } else {
        result = fabs(x) < NEGLIGIBLE_FOR_GAMMA ? 1 / x : lanczos_gamma(x);
    }
    if (isinf(result)) {
        py_fail_math_range();
    }
    return result;
}

//: math.lgamma(x, /) -> float
double py_math_lgamma(double x) {
    const double log_of_pi = 1.14472988584940017414;

    double size = fabs(x);
    if (!isfinite(x)) {
        return size;
    }
    if (x <= 0 && x == floor(x)) {
        py_fail_math_domain();
    }
    if (x == 1 || x == 2) {
        return 0;
    }
    if (size < NEGLIGIBLE_FOR_GAMMA) {
        return -log(size);
    }
    double of_power = (size - 0.5) * (log(size + LANCZOS_SHIFT - 0.5) - 1);
    double result = log(lanczos_series(size)) - LANCZOS_SHIFT + of_power;
    if (x < 0) {
        result = log_of_pi - log(fabs(sine_of_half_turns(size))) - log(size) - result;
    }
    if (isinf(result)) {
        py_fail_math_range();
    }
    return result;
}
