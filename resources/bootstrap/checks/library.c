#include "check.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

static int by_value(const void* left, const void* right) {
    return *(const int*)left - *(const int*)right;
}

static void check_files(void) {
    FILE* file = tmpfile();
    fprintf(file, "%s %d\nrest", "width", 42);
    rewind(file);
    char word[8];
    int number = 0;
    CHECK(fscanf(file, "%7s %d", word, &number) == 2 && number == 42 && ftell(file) == 8);
    CHECK(fgetc(file) == '\n' && fread(word, 1, sizeof word, file) == 4 && feof(file));
    CHECK(fclose(file) == 0 && !fopen("/no/such/file", "r") && errno == ENOENT);
}

int main(void) {
    char text[80];
    snprintf(text, sizeof text, "%5d|%-4s|%#x|%.2f|%g|%e", -12, "ab", 255, 2.675, 1e-5, 12345.678);
    CHECK_TEXT(text, "  -12|ab  |0xff|2.67|1e-05|1.234568e+04");
    CHECK(strtod("0.1", NULL) == 0.1 && strtol("-0x1F", NULL, 0) == -31);

    int* numbers = malloc(1000 * sizeof *numbers);
    for (int index = 0; index < 1000; index++) {
        numbers[index] = index * 7 % 1000;
    }
    qsort(numbers, 1000, sizeof *numbers, by_value);
    CHECK(numbers[0] == 0 && numbers[500] == 500 && numbers[999] == 999);
    free(numbers);

    CHECK(pow(OPAQUE(double, 10), 22) == 1e22 && sqrt(OPAQUE(double, 2.25)) == 1.5);
    CHECK(fabs(sin(OPAQUE(double, 1)) - 0.8414709848078965) < 1e-15);
    time_t leap_day = 951782400;
    strftime(text, sizeof text, "%a %F", gmtime(&leap_day));
    CHECK_TEXT(text, "Tue 2000-02-29");
    check_files();
    return finish();
}
