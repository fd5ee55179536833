/* A workload with a known effect. UNUSED changes only a constant in code that never runs, and
 * PERCENT only the count of the loop, so the hot code stays at one address in every build. */
#include <stdio.h>

#ifndef UNUSED
#define UNUSED 1000
#endif
#ifndef PERCENT
#define PERCENT 100
#endif

static volatile unsigned rounds = 60000 * PERCENT;
static unsigned table[4096];

unsigned never_called(unsigned x) {
    return x ^ UNUSED;
}

int main(void) {
    unsigned state = 1;
    for (unsigned left = rounds; left > 0; left--) {
        state = state * 1664525 + 1013904223 + table[state >> 20];
        table[left % 4096] += state & 1;
    }
    return puts(state == 0 && table[0] == 1 ? "unlikely" : "done") < 0;
}
