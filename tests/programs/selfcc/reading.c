#include "noise.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

static void show_float(const char* text) {
    char* end;
    errno = 0;
    double real = strtod(text, &end);
    printf("%s: %a %d %d", text, real, (int)(end - text), errno);
    printf(" %a %La\n", strtof(text, NULL), strtold(text, NULL));
}

static void show_integer(const char* text, int base) {
    char* end;
    errno = 0;
    long long number = strtoll(text, &end, base);
    printf("%s: %lld %d %d", text, number, (int)(end - text), errno);
    long clamped = number > LONG_MAX ? LONG_MAX : (long)(number < LONG_MIN ? LONG_MIN : number);
    printf(" %llu %d\n", strtoull(text, NULL, base), strtol(text, NULL, base) == clamped);
}

static void show_scanned(const char* text) {
    int number = -1;
    int used = -1;
    double real = -1;
    char word[16] = "";
    int count = sscanf(text, "%i %lf,%5[^;]%n", &number, &real, word, &used);
    printf("%s: %d: %d %g %s %d;", text, count, number, real, word, used);
    count = sscanf(text, "%2d%*c%3s %% %c", &number, word, word + 8);
    printf(" %d: %d %s %s\n", count, number, word, word + 8);
}

int main(void) {
    static const char* const texts[] = {"",
                                        " ",
                                        "+",
                                        ".",
                                        "-.5e1x",
                                        "1e",
                                        "1e+",
                                        "0x",
                                        "0x1.8p1",
                                        "0X.1",
                                        "infinit",
                                        "-Infinity",
                                        "nan",
                                        "1e309",
                                        "1e-324",
                                        "2.4703282292062328e-324",
                                        "2.4703282292062327e-324",
                                        "1.7976931348623158e308",
                                        "1.797693134862315808e308",
                                        "9007199254740993",
                                        "9007199254740993.0000000000000000001",
                                        "1e4933",
                                        "0e999999999999",
                                        "0777",
                                        "-9223372036854775808",
                                        "9223372036854775808",
                                        "18446744073709551616",
                                        "zz",
                                        "12 3.5,hello world;",
                                        "0x1f -1e3,a;",
                                        "12:abc % z",
                                        "7 x"};
    for (int index = 0; index < COUNT_OF(texts); index++) {
        show_float(texts[index]);
        show_integer(texts[index], 0);
        show_integer(texts[index], 36);
        show_scanned(texts[index]);
    }
    for (int round = 0; round < 2000; round++) {
        char text[64];
        snprintf(text, sizeof text, "%.*e", round % 25, noisy_double());
        show_float(text);
    }
    return 0;
}
