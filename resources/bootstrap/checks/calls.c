#include "check.h"

#include <stdarg.h>

typedef struct {
    char bytes[3];
} Tiny;

typedef struct {
    double real;
    int whole;
} Mixed;

typedef struct {
    long words[40];
} Large;

static Tiny reversed(Tiny tiny) {
    return (Tiny){{tiny.bytes[2], tiny.bytes[1], tiny.bytes[0]}};
}

static Large doubled(Large large) {
    for (int index = 0; index < 40; index++) {
        large.words[index] *= 2;
    }
    return large;
}

// There are not enough registers for all of these.
static Mixed crowded(int a, int b, int c, int d, int e, Mixed in_registers, Mixed on_stack,
                     char last) {
    return (Mixed){in_registers.real * on_stack.real,
                   a + b + c + d + e + in_registers.whole + on_stack.whole + last};
}

static double sum_of(const char* kinds, ...) {
    va_list arguments;
    va_start(arguments, kinds);
    double sum = 0;
    for (; *kinds; kinds++) {
        if (*kinds == 'm') {
            Mixed mixed = va_arg(arguments, Mixed);
            sum += mixed.real + mixed.whole;
        } else if (*kinds == 'L') {
            sum += (double)va_arg(arguments, long double);
        } else {
            sum += *kinds == 'i' ? va_arg(arguments, int) : va_arg(arguments, double);
        }
    }
    va_end(arguments);
    return sum;
}

int main(void) {
    // Through pointers, so that they are not inlined.
    Tiny (*volatile reverse)(Tiny) = reversed;
    Large (*volatile twice)(Large) = doubled;
    Mixed (*volatile crowd)(int, int, int, int, int, Mixed, Mixed, char) = crowded;

    CHECK(reverse((Tiny){{1, 2, 3}}).bytes[0] == 3 && reversed((Tiny){{4, 5, 6}}).bytes[2] == 4);
    Large large = {{[39] = 21}};
    CHECK(twice(twice(large)).words[39] == 84 && large.words[39] == 21);
    Mixed result = crowd(1, 2, 3, 4, 5, (Mixed){1.5, 10}, (Mixed){4, 20}, 7);
    CHECK(result.real == 6 && result.whole == 52);
    CHECK(sum_of("idmLiiiiimdddddddd", 1, 2.0F, result, 3.0L, 1, 1, 1, 1, 1, result, .5, .5, .5, .5,
                 .5, .5, .5, .5) == 131);
    return finish();
}
