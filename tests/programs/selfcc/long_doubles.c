// Where long double is in software, every bit must be what GCC's own library gives.

#include "noise.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

// Long runs of ones and zeros find the faults in rounding.
static long double noisy_long_double(void) {
    static const int ranges[] = {2, 70, 130, LDBL_MAX_EXP + 120};
    int range = ranges[below(COUNT_OF(ranges))];
    unsigned long long high = noise();
    high >>= below(64);
    unsigned long long low = below(2) ? noise() : -1ULL << below(64);
    long double real = high + ldexpl(low, -64);
    real = below(2) ? real : -real;
    real = ldexpl(real, below(2 * range) - range);
    return below(30) == 0 ? 0 * real : real;
}

static void show(long double real) {
    printf(isnan(real) ? "nan " : "%La ", real);
}

int main(void) {
    for (int round = 0; round < 3000; round++) {
        long double left = noisy_long_double();
        long double right = noisy_long_double();
        show(left + right);
        show(left - right);
        show(left * right);
        show(left / right);
        show((double)left);
        show((float)left);
        show(floorl(left));
        show(rintl(left));
        printf("%d%d%d%d", left < right, left <= right, left == right,
               fpclassify(left) == FP_SUBNORMAL);
        printf(" %lld\n", fabsl(left) < 0x1p62L ? (long long)left : 0);
        if (round % 50 == 0 && isfinite(left)) {
            char text[80];
            snprintf(text, sizeof text, "%.*Le", DECIMAL_DIG - 1, left);
            printf("%s %d %.5La\n", text, strtold(text, NULL) == left, left);
        }
    }
    return 0;
}
