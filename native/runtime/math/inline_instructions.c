// The functions that are one instruction of the processor.

#include "square_roots.h"

#include <errno.h>

double fabs(double x) {
    return __builtin_fabs(x);
}

float fabsf(float x) {
    return __builtin_fabsf(x);
}

double sqrt(double x) {
    if (x < 0) {
        errno = EDOM;
    }
    return __square_root(x);
}

float sqrtf(float x) {
    if (x < 0) {
        errno = EDOM;
    }
    return __float_square_root(x);
}
