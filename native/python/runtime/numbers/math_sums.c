// The functions of `math` on many numbers.

#include "floats.h"

#include "../containers/containers.h"

#include <float.h>
#include <math.h>

//: math.prod(iterable, /, *, start=) -> any
Value py_math_prod(Value iterable, Value start) {
    Value iterator = py_iterate(iterable);
    Value product = start == ABSENT ? SMALL(1) : start;
    for (Value item = py_next(iterator); item != ABSENT; item = py_next(iterator)) {
        product = py_binary(MULTIPLY, product, item);
    }
    return product;
}

// Shewchuk's exact sum: floats of rising size whose bits do not overlap, so there is at most one
// for each place that a bit can have.
typedef struct {
    int count;
    double parts[DBL_MAX_EXP - LEAST_FLOAT_EXPONENT];
} ExactSum;

// Leaves in `smaller` what rounding took from the sum.
static inline double add_keeping_error(double larger, double* smaller) {
    double sum = larger + *smaller;
    *smaller -= sum - larger;
    return sum;
}

static void add_to_exact_sum(ExactSum* sum, double term) {
    int kept = 0;
    for (int index = 0; index < sum->count; index++) {
        double part = sum->parts[index];
        bool is_part_larger = fabs(term) < fabs(part);
        double error = is_part_larger ? term : part;
        term = add_keeping_error(is_part_larger ? part : term, &error);
        if (error != 0) {
            sum->parts[kept++] = error;
        }
    }
    if (!isfinite(term)) {
        py_fail(&py_overflow_error, "intermediate overflow in fsum");
    }
    if (term != 0) {
        sum->parts[kept++] = term;
    }
    sum->count = kept;
}

static double round_exact_sum(const ExactSum* sum) {
    int remaining = sum->count;
    double total = 0;
    double error = 0;
    while (remaining > 0 && error == 0) {
        error = sum->parts[--remaining];
        total = add_keeping_error(total, &error);
    }
    // What was rounded as a tie is none, if the smaller parts lean the same way.
    bool leans_further = remaining > 0 && (error < 0) == (sum->parts[remaining - 1] < 0);
    double neighbour = total + 2 * error;
    return leans_further && neighbour - total == 2 * error ? neighbour : total;
}

//: math.fsum(seq, /) -> float
double py_math_fsum(Value seq) {
    ExactSum sum;
    sum.count = 0;
    double of_nonfinite = 0;
    double of_infinite = 0;
    Value iterator = py_iterate(seq);
    for (Value item = py_next(iterator); item != ABSENT; item = py_next(iterator)) {
        double term = py_real(item);
        if (isfinite(term)) {
            add_to_exact_sum(&sum, term);
        } else {
            of_nonfinite += term;
            of_infinite += isinf(term) ? term : 0;
            sum.count = 0;
        }
    }
    if (isnan(of_infinite)) {
        py_fail(&py_value_error, "-inf + inf in fsum");
    }
    return of_nonfinite != 0 ? of_nonfinite : round_exact_sum(&sum);
}

// A sum of squares under 1 each, kept to about twice a float's precision. It starts from 1, so that
// it is always the larger operand.
typedef struct {
    double total;
    double high_error;
    double cross_error;
    double low_error;
} SquareSum;

// Adds the square with that sign, as three exact products of halves; the last is left to the
// caller.
static inline double add_most_of_square(SquareSum* sum, double number, double sign) {
    double spread = number * (0x1p27 + 1);
    double high = spread - (spread - number);
    double low = number - high;
    double error = sign * high * high;
    sum->total = add_keeping_error(sum->total, &error);
    sum->high_error += error;
    error = 2 * sign * high * low;
    sum->total = add_keeping_error(sum->total, &error);
    sum->cross_error += error;
    return sign * low * low;
}

static inline double value_of_square_sum(const SquareSum* sum) {
    return sum->total - 1 + (sum->high_error + sum->cross_error + sum->low_error);
}

// No float is large enough to scale these by, so they are divided.
static double length_of_tiny_vector(const double* sides, int64_t count, double longest) {
    SquareSum sum = {1, 0, 0, 0};
    for (int64_t index = 0; index < count; index++) {
        double error = (sides[index] / longest) * (sides[index] / longest);
        sum.total = add_keeping_error(sum.total, &error);
        sum.high_error += error;
    }
    return longest * sqrt(value_of_square_sum(&sum));
}

// It rounds at the same steps as CPython, to agree in the last bit.
static double length_of_vector(const double* sides, int64_t count) {
    double longest = 0;
    bool has_nan = false;
    for (int64_t index = 0; index < count; index++) {
        longest = sides[index] > longest ? sides[index] : longest;
        has_nan |= isnan(sides[index]) != 0;
    }
    if (isinf(longest) || has_nan || longest == 0 || count == 1) {
        return has_nan && !isinf(longest) ? NAN : longest;
    }
    int exponent;
    frexp(longest, &exponent);
    if (exponent < -FLOAT_EXPONENT_BIAS) {
        return length_of_tiny_vector(sides, count, longest);
    }
    double scale = ldexp(1, -exponent);
    SquareSum sum = {1, 0, 0, 0};
    for (int64_t index = 0; index < count; index++) {
        double rest = add_most_of_square(&sum, sides[index] * scale, 1);
        sum.low_error += rest;
    }
    // What is left after taking away the root's square corrects the root.
    double root = sqrt(value_of_square_sum(&sum));
    double error = add_most_of_square(&sum, root, -1);
    sum.total = add_keeping_error(sum.total, &error);
    sum.low_error += error;
    return (root + value_of_square_sum(&sum) / (2 * root)) / scale;
}

//: math.hypot(x, y, /) -> float
double py_math_hypot_of_two(double x, double y) {
    double sides[] = {fabs(x), fabs(y)};
    return length_of_vector(sides, 2);
}

//: math.hypot(*coordinates) -> float
double py_math_hypot(Value coordinates) {
    const Tuple* point = AS(Tuple, coordinates);
    double* sides = py_allocate_plain((size_t)(point->count + 1) * sizeof(double));
    for (int64_t index = 0; index < point->count; index++) {
        sides[index] = fabs(py_real(point->items[index]));
    }
    return length_of_vector(sides, point->count);
}

//: math.dist(p, q, /) -> float
double py_math_dist(Value p, Value q) {
    const Tuple* from = AS(Tuple, py_tuple_of(p));
    const Tuple* to = AS(Tuple, py_tuple_of(q));
    if (from->count != to->count) {
        py_fail(&py_value_error, "both points must have the same number of dimensions");
    }
    double* sides = py_allocate_plain((size_t)(from->count + 1) * sizeof(double));
    for (int64_t index = 0; index < from->count; index++) {
        double start = py_real(from->items[index]);
        sides[index] = fabs(start - py_real(to->items[index]));
    }
    return length_of_vector(sides, from->count);
}
