// The same functions look different on each target. Choose one, and put another target beside it.

#include <stdarg.h>
#include <stdio.h>

typedef struct {
    float x, y, z;
} Point;

// arm64 passes a Point in three registers, System V in two, and Windows x64 as an address.
__attribute__((noinline)) float squared_length(Point point) {
    return point.x * point.x + point.y * point.y + point.z * point.z;
}

// Apple's arm64 has every unnamed argument on the stack. The others must save registers first.
double mean(int count, ...) {
    va_list numbers;
    va_start(numbers, count);
    double sum = 0;
    for (int index = 0; index < count; index++) {
        sum += va_arg(numbers, double);
    }
    va_end(numbers);
    return sum / count;
}

static int last_digit(unsigned number) {
    return (int)(number % 10);
}

// Step through the passes: the call is inlined, and then both divisions become multiplications.
__attribute__((noinline)) int digit_sum(unsigned number) {
    int sum = 0;
    while (number != 0) {
        sum += last_digit(number);
        number /= 10;
    }
    return sum;
}

int main(void) {
    printf("long has %d bytes, and long double %d.\n", (int)sizeof(long), (int)sizeof(long double));
    printf("char is %s.\n", (char)-1 < 0 ? "signed" : "unsigned");
    printf("%g %g %d\n", squared_length((Point){1, 2, 2}), mean(3, 1.0, 2.0, 6.0), digit_sum(1984));
    return 0;
}
