// Each program here must print the same with selfcc's library as with the system's.

#pragma once

#include <stdio.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline unsigned long long noise(void) {
    static unsigned long long state = 88172645463325252;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return state;
}

static inline int below(int bound) {
    return (int)(noise() % (unsigned)bound);
}

// Any bit pattern, or more often a number of everyday size.
static inline double noisy_double(void) {
    unsigned long long bits = noise();
    double real;
    memcpy(&real, &bits, sizeof real);
    int whole = below(2000001) - 1000000;
    return bits % 3 == 0 ? real : whole / (bits % 3 == 1 ? 1024.0 : 1e5);
}
