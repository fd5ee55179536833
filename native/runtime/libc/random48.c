// POSIX fixes this generator and its constants.

#include <stdlib.h>

static unsigned long long state;

static unsigned long long next_state(void) {
    state = (state * 0x5DEECE66D + 0xB) & ((1ULL << 48) - 1);
    return state;
}

void srand48(long seed) {
    state = (unsigned long long)(unsigned)seed << 16 | 0x330E;
}

double drand48(void) {
    return (double)next_state() * 0x1p-48;
}

long lrand48(void) {
    return (long)(next_state() >> 17);
}
