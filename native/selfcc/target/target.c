#include "target.h"

#include "../base/diagnostics.h"

#include <string.h>

static const struct {
    const char* spelling;
    const Target* target;
} known_targets[] = {{"x86_64-linux-gnu", &x86_64_linux},
                     {"x86_64-linux", &x86_64_linux},
                     {"x86_64-pc-linux-gnu", &x86_64_linux},
                     {"x86_64-unknown-linux-gnu", &x86_64_linux}};

const Target* find_target(const char* triple) {
    for (int index = 0; index < COUNT_OF(known_targets); index++) {
        if (strcmp(known_targets[index].spelling, triple) == 0) {
            return known_targets[index].target;
        }
    }
    fail("unknown target '%s'; the known one is %s", triple, x86_64_linux.triple);
}
