// Exponentials and logarithms of doubles. A table takes each argument close to 0 or to 1, where a
// few terms of Taylor's series are enough. See pairs.h.

#include "pairs.h"

#include <float.h>

enum { STEPS = 128, LARGEST_EXPONENT = 700 };

// ln 2, with a first part so short that multiplying it by a number of steps is exact.
static const double LN_2_HIGH = 0x1.62e42ffp-1;
static const double LN_2_LOW = -0x1.718432a1b0e26p-35;

static Pair powers[STEPS];             // 2^(n / STEPS)
static Pair logarithms[2 * STEPS + 1]; // ln(n / STEPS)

static Pair exponential_of(Pair x) {
    double steps = nearest_whole(x.high * (STEPS / (double)LN_2));
    double rest = x.high - steps * (LN_2_HIGH / STEPS) + (x.low - steps * (LN_2_LOW / STEPS));
    int index = (int)steps & (STEPS - 1);
    if (powers[index].high == 0) {
        long double exact = exp2l((long double)index / STEPS);
        powers[index] = (Pair){(double)exact, (double)(exact - (double)exact)};
    }
    Pair power = powers[index];
    double square = rest * rest;
    double growth =
        rest + square * (0.5 + rest * (1.0 / 6) + square * (1.0 / 24 + rest * (1.0 / 120)));
    double scale = power_of_two((int)steps >> 7);
    return (Pair){power.high * scale, (power.low + power.high * growth) * scale};
}

// Its first part is a multiple of 2^-42, so that adding one of LN_2_HIGH is exact.
static Pair tabled_logarithm(int index) {
    if (logarithms[index].high == 0 && index != STEPS) {
        long double exact = logl((long double)index / STEPS);
        double high = nearest_whole((double)exact * 0x1p42) * 0x1p-42;
        logarithms[index] = (Pair){high, (double)(exact - high)};
    }
    return logarithms[index];
}

// x = 2^twos * centre * (1 + rest), where the centre is near 1.
static Pair logarithm_of(double x) {
    long long twos = (long long)(bits_of(x) - bits_of(0.75)) >> FRACTION_BITS;
    double mantissa = double_of(bits_of(x) - ((unsigned long long)twos << FRACTION_BITS));
    double steps = nearest_whole(mantissa * STEPS);
    double centre = steps / STEPS;
    double reciprocal = 1 / centre;
    double rest = (mantissa - centre) * reciprocal;
    double head = upper_half(rest);
    double tail = (mantissa - centre - head * centre) * reciprocal;

    double square = rest * rest;
    double series = 1.0 / 3 - rest * 0.25 +
                    square * (0.2 - rest * (1.0 / 6) + square * (1.0 / 7 - rest * 0.125));
    Pair tabled = tabled_logarithm((int)steps);
    Pair linear = exact_sum((double)twos * LN_2_HIGH + tabled.high, head);
    Pair quadratic = exact_sum(linear.high, -0.5 * head * head);
    double small = (double)twos * LN_2_LOW + tabled.low + tail * (1 - 0.5 * (head + rest));
    return (Pair){quadratic.high, linear.low + quadratic.low + small + square * rest * series};
}

static int is_positive_and_normal(double x) {
    return x >= DBL_MIN && x <= DBL_MAX;
}

// Below this range, the second part of a pair would lose bits.
static int is_moderate(double exponent) {
    return exponent > 40 - LARGEST_EXPONENT && exponent < LARGEST_EXPONENT;
}

double exp(double x) {
    return is_moderate(x) ? value_of(exponential_of((Pair){x, 0})) : __rounded(expl(x));
}

double exp2(double x) {
    return is_moderate(x)
               ? value_of(exponential_of(pair_product((Pair){x, 0}, (Pair){LN_2_HIGH, LN_2_LOW})))
               : __rounded(exp2l(x));
}

double log(double x) {
    return is_positive_and_normal(x) ? value_of(logarithm_of(x)) : __rounded(logl(x));
}

double log2(double x) {
    const Pair per_ln_2 = {0x1.71547652b82fep+0, 0x1.777d0ffda0d24p-56};
    return is_positive_and_normal(x) ? value_of(pair_product(logarithm_of(x), per_ln_2))
                                     : __rounded(log2l(x));
}

double log10(double x) {
    const Pair per_ln_10 = {0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57};
    return is_positive_and_normal(x) ? value_of(pair_product(logarithm_of(x), per_ln_10))
                                     : __rounded(log10l(x));
}

double pow(double x, double y) {
    if (y == 2 && is_positive_and_normal(x * x)) {
        return x * x;
    }
    if (is_positive_and_normal(fabs(x)) && fabs(y) < 0x1p31 && (x > 0 || y == (int)y)) {
        Pair exponent = pair_product(logarithm_of(fabs(x)), (Pair){y, 0});
        exponent = exact_sum(exponent.high, exponent.low);
        if (is_moderate(exponent.high)) {
            double power = value_of(exponential_of(exponent));
            return x < 0 && (int)y % 2 != 0 ? -power : power;
        }
    }
    return __rounded(powl(x, y));
}

double tanh(double x) {
    enum { SURELY_ONE = 20 };

    if (!(fabs(x) > 0x1p-30 && fabs(x) < SURELY_ONE)) {
        return fabs(x) >= SURELY_ONE ? copysign(1, x) : __rounded(tanhl(x));
    }
    Pair power = exponential_of((Pair){2 * x, 0});
    return value_of(pair_quotient(pair_sum(power, (Pair){-1, 0}), pair_sum(power, (Pair){1, 0})));
}
