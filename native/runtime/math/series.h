// Every function is written for long double. Its extra bits absorb the errors of these
// plain series, so that the double and float versions are nearly always correctly rounded.

#pragma once

#include "square_roots.h"

#include <errno.h>
#include <math.h>

#define PI 3.14159265358979323846264338327950288L
#define LN_2 0.693147180559945309417232121458176568L
#define LN_10 2.30258509299404568401799145468436421L

// As in glibc, the result of an invalid operation is the processor's own NaN. x86's is negative.
static inline long double domain_error(void) {
    errno = EDOM;
#ifdef __x86_64__
    return -NAN;
#else
    return NAN;
#endif
}

static inline long double range_error(long double result) {
    errno = ERANGE;
    return result;
}

// It reports a result that is out of range.
double __rounded(long double exact);

// The sum of x^k / (first + step * k)! for k from 0 to below `terms`.
long double __factorial_series(long double x, int first, int step, int terms);

// The sum of x^k / (2k + 1), likewise.
long double __odd_series(long double x, int terms);
