#include "noise.h"

#include <float.h>
#include <math.h>

static const char* random_format(const char* size, char letter) {
    static const char* const flags[] = {"", "", "-", "+", " ", "0", "#", "+0", "-#"};
    static const char* const widths[] = {"", "", "1", "9", "30"};
    static const char* const precisions[] = {"", "", ".", ".1", ".3", ".17", ".40"};
    static char format[32];
    const char* flag = flags[below(COUNT_OF(flags))];
    const char* width = widths[below(COUNT_OF(widths))];
    snprintf(format, sizeof format, "[%%%s%s%s%s%c]\n", flag, width,
             precisions[below(COUNT_OF(precisions))], size, letter);
    fputs(format, stdout);
    return format;
}

int main(void) {
    const double edges[] = {0,    -0.0, 0.5,     1.5,     2.5,          9.5,      99.95,
                            1e-4, 1e15, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, INFINITY, NAN};
    for (int round = 0; round < 3000; round++) {
        double real = round % 4 == 0 ? edges[below(COUNT_OF(edges))] : noisy_double();
        printf(random_format("", "feEgGaA"[round % 7]), real);
        printf(random_format("L", "efga"[round % 4]), real / 3.0L);
        unsigned long long bits = noise() >> round % 64;
        printf(random_format("ll", "diuoxX"[round % 6]), round % 2 ? bits : -bits);
        printf(random_format(&"hh"[round % 3], "duxo"[round % 4]), (int)bits);
    }
    printf("%Le %Le|%-6s|%.2s|%*c|%ls|%p|%%\n", LDBL_MAX, LDBL_TRUE_MIN, "ab", "xyz", -3, 'q',
           L"wide", (void*)16);
    char text[8];
    int length = snprintf(text, (size_t)below(1) + 5, "%d", 123456 + below(1));
    printf("%d %s\n", length, text);
    return 0;
}
