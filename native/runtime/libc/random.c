// Each number is the sum of those 31 and 3 places back. With this seeding it is BSD's and glibc's
// sequence, so a program prints the same with either compiler.

#include <stdlib.h>

enum { LONG_LAG = 31, SHORT_LAG = 3, DISCARDED = 310, MODULUS = 2147483647, MULTIPLIER = 16807 };

static unsigned history[LONG_LAG];
static int oldest = -1;

static int next_number(void) {
    history[oldest] += history[(oldest + LONG_LAG - SHORT_LAG) % LONG_LAG];
    int number = (int)(history[oldest] >> 1);
    oldest = (oldest + 1) % LONG_LAG;
    return number;
}

void srand(unsigned seed) {
    long long word = seed == 0 ? 1 : (int)seed;
    for (int index = 0; index < LONG_LAG; index++) {
        history[index] = (unsigned)word;
        word = (word * MULTIPLIER % MODULUS + MODULUS) % MODULUS;
    }
    oldest = SHORT_LAG;
    for (int index = 0; index < DISCARDED; index++) {
        next_number();
    }
}

int rand(void) {
    if (oldest < 0) {
        srand(1);
    }
    return next_number();
}

void srandom(unsigned seed) {
    srand(seed);
}

long random(void) {
    return rand();
}
