#include "series.h"

long double __factorial_series(long double x, int first, int step, int terms) {
    static const long double inverse_factorials[] = {1,
                                                     1,
                                                     1 / 2.0L,
                                                     1 / 6.0L,
                                                     1 / 24.0L,
                                                     1 / 120.0L,
                                                     1 / 720.0L,
                                                     1 / 5040.0L,
                                                     1 / 40320.0L,
                                                     1 / 362880.0L,
                                                     1 / 3628800.0L,
                                                     1 / 39916800.0L,
                                                     1 / 479001600.0L,
                                                     1 / 6227020800.0L,
                                                     1 / 87178291200.0L,
                                                     1 / 1307674368000.0L,
                                                     1 / 20922789888000.0L,
                                                     1 / 355687428096000.0L,
                                                     1 / 6402373705728000.0L,
                                                     1 / 121645100408832000.0L,
                                                     1 / 2432902008176640000.0L};
    long double sum = 0;
    for (int term = terms - 1; term >= 0; term--) {
        sum = sum * x + inverse_factorials[first + step * term];
    }
    return sum;
}

long double __odd_series(long double x, int terms) {
    long double sum = 0;
    for (int term = terms - 1; term >= 0; term--) {
        sum = sum * x + 1.0L / (2 * term + 1);
    }
    return sum;
}
