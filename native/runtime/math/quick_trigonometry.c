// The circular functions of doubles, by tables and short series. See pairs.h.

#include "pairs.h"

enum { QUARTER_TURN = 64, SLOPES = 64 };

// pi / 128. Multiplying one of the first three parts by a number of steps is exact.
static const double STEP[] = {0x1.921fb54p-6, 0x1.10b461p-36, 0x1.a62633p-64,
                              0x1.45c06e0e68948p-92};
static const Pair RIGHT_ANGLE = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

static Pair sines[QUARTER_TURN + 1]; // Of n steps.
static Pair angles[SLOPES + 1];      // atan(n / SLOPES)

// An angle, as a number of steps and a small rest.
typedef struct {
    int steps;
    Pair rest;
} Angle;

static inline Pair tabled_sine(int steps) {
    int in_half_turn = steps & (2 * QUARTER_TURN - 1);
    int index = in_half_turn > QUARTER_TURN ? 2 * QUARTER_TURN - in_half_turn : in_half_turn;
    if (sines[index].high == 0 && index != 0) {
        sines[index] = pair_of(sinl(index * (PI / (2 * QUARTER_TURN))));
    }
    return steps & 2 * QUARTER_TURN ? negated(sines[index]) : sines[index];
}

// False if STEP has too few bits for it: it is large, or very near a right angle.
static inline int reduce(double x, Angle* angle) {
    if (!(fabs(x) < 0x1p20)) {
        return 0;
    }
    double steps = nearest_whole(x * (2 * QUARTER_TURN / (double)PI));
    angle->steps = (int)steps;
    Pair rough = exact_sum(x - steps * STEP[0], -steps * STEP[1]);
    angle->rest = pair_sum(rough, (Pair){-steps * STEP[2], -steps * STEP[3]});
    return fabs(angle->rest.high) > fabs(steps) * 0x1p-72;
}

// sin(a + r) = sin a + r cos a + (cos r - 1) sin a + (sin r - r) cos a
static Pair sine_of(int steps, Pair rest) {
    Pair sine = tabled_sine(steps);
    Pair cosine = tabled_sine(steps + QUARTER_TURN);
    double r = value_of(rest);
    double square = r * r;
    double even = square * (-0.5 + square * (1.0 / 24 - square * (1.0 / 720)));
    double odd = r * square * (-1.0 / 6 + square * (1.0 / 120 - square * (1.0 / 5040)));
    Pair sum = pair_sum(sine, pair_product(cosine, rest));
    return (Pair){sum.high, sum.low + (even * value_of(sine) + odd * value_of(cosine))};
}

double sin(double x) {
    Angle angle;
    if (fabs(x) < 0x1p-27) {
        return x;
    }
    return reduce(x, &angle) ? value_of(sine_of(angle.steps, angle.rest)) : __rounded(sinl(x));
}

double cos(double x) {
    Angle angle;
    if (fabs(x) < 0x1p-27) {
        return 1;
    }
    return reduce(x, &angle) ? value_of(sine_of(angle.steps + QUARTER_TURN, angle.rest))
                             : __rounded(cosl(x));
}

double tan(double x) {
    Angle angle;
    if (!reduce(x, &angle)) {
        return __rounded(tanl(x));
    }
    Pair sine = sine_of(angle.steps, angle.rest);
    Pair cosine = sine_of(angle.steps + QUARTER_TURN, angle.rest);
    return value_of(
        pair_quotient(exact_sum(sine.high, sine.low), exact_sum(cosine.high, cosine.low)));
}

// For 0 < rise <= run. The triangle is first turned back by a tabled angle.
static Pair angle_of_slope(Pair rise, Pair run) {
    int index = (int)(value_of(rise) / value_of(run) * SLOPES + 0.5);
    if (angles[index].high == 0 && index != 0) {
        angles[index] = pair_of(atanl((long double)index / SLOPES));
    }
    Pair slope = {(double)index / SLOPES, 0};
    Pair rest = pair_quotient(pair_sum(rise, negated(pair_product(slope, run))),
                              pair_sum(run, pair_product(slope, rise)));
    double r = value_of(rest);
    double square = r * r;
    rest.low += r * square * (-1.0 / 3 + square * (0.2 + square * (-1.0 / 7 + square * (1.0 / 9))));
    return pair_sum(angles[index], rest);
}

// The direction of a point, from its distances to the axes and the signs of its coordinates.
static double angle_of(Pair height, Pair width, int is_below, int is_left) {
    Pair angle = height.high <= width.high
                     ? angle_of_slope(height, width)
                     : pair_sum(RIGHT_ANGLE, negated(angle_of_slope(width, height)));
    if (is_left) {
        angle = pair_sum(pair_sum(RIGHT_ANGLE, RIGHT_ANGLE), negated(angle));
    }
    return is_below ? -value_of(angle) : value_of(angle);
}

static int is_moderate(double x) {
    return fabs(x) > 0x1p-300 && fabs(x) < 0x1p300;
}

double atan2(double y, double x) {
    return is_moderate(y) && is_moderate(x)
               ? angle_of((Pair){fabs(y), 0}, (Pair){fabs(x), 0}, y < 0, x < 0)
               : __rounded(atan2l(y, x));
}

double atan(double x) {
    return atan2(x, 1);
}

// sqrt(1 - x^2), mended by a step of Newton's method.
static Pair other_side(double x) {
    Pair square = pair_product(exact_sum(1, -x), exact_sum(1, x));
    double root = upper_half(__square_root(value_of(square)));
    double shortfall = square.high - root * root + square.low;
    double step = shortfall / (2 * root);
    return exact_sum(root, step - step * step / (2 * root));
}

double asin(double x) {
    return is_moderate(x) && fabs(x) < 1 ? angle_of((Pair){fabs(x), 0}, other_side(x), x < 0, 0)
                                         : __rounded(asinl(x));
}

double acos(double x) {
    return is_moderate(x) && fabs(x) < 1 ? angle_of(other_side(x), (Pair){fabs(x), 0}, 0, x < 0)
                                         : __rounded(acosl(x));
}
