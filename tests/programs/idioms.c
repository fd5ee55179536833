/* Something for most of GCC's optimisation passes to do. It is valid C and valid C++. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct point {
    int x, y;
    char tag[4];
};

static int table[64][8];
static volatile int seed = 7;

static int clamp(int value, int limit) {
    return value < 0 ? 0 : value > limit ? limit : value;
}

static __attribute__((noinline)) int manhattan(const struct point* point, int scale) {
    return scale * (clamp(point->x, 99) + clamp(point->y, 99));
}

static unsigned gcd(unsigned a, unsigned b) {
    return b == 0 ? a : gcd(b, a % b);
}

unsigned reversed(unsigned word) {
    return word >> 24 | (word >> 8 & 0xff00) | (word << 8 & 0xff0000) | word << 24;
}

int weight(int kind) {
    switch (kind) {
    case 0: return 3;
    case 1: return 14;
    case 2: return 15;
    case 3: return 92;
    case 4: return 65;
    default: return kind == 9 || kind == 11 || kind == 17 || kind == 23;
    }
}

int sum(int count, ...) {
    va_list numbers;
    int total = 0;
    va_start(numbers, count);
    while (count-- > 0) {
        total += va_arg(numbers, int);
    }
    va_end(numbers);
    return total;
}

void fill(int* out, const int* in, int count, const int* bias, int doubled) {
    for (int i = 0; i < count; i++) {
        out[i] = 0;
    }
    for (int i = 1; i < count; i++) {
        out[i] = doubled ? 2 * in[i] + *bias : in[i] + in[i - 1];
    }
}

struct point moved(struct point point, int step) {
    if (step > 0 && step < 10) {
        point.x += step * 3 + point.y * 3;
    }
    point.tag[0] = 'a';
    point.tag[1] = 'b';
    point.tag[2] = 0;
    return point;
}

int report(const char* name, int value) {
    char text[40];
    if (value < 0) {
        return 0;
    }
    strcpy(text, "the ");
    strncat(text, name, 20);
    printf("%s is %d", text, value);
    printf(" (%u)", (unsigned)strlen(text));
    return puts("");
}

#ifdef __cplusplus
struct Counter {
    virtual ~Counter() { report("last count", count); }
    virtual int next() { return ++count > 3 ? throw count : count; }
    int count = 0;
};

static int countUntilThrown() {
    try {
        for (Counter counter;; counter.next()) {
        }
    } catch (int last) {
        return last;
    }
}
#endif

int main(void) {
    struct point point = {seed, 2 * seed, {0}};
    int row[64];
    int total = 0;
    for (int column = 0; column < 8; column++) {
        for (int line = 0; line < 64; line++) {
            table[line][column] = weight((line + column * seed) % 25);
        }
    }
    fill(row, table[3], 8, &point.x, seed > 3);
    for (int i = 0; i < 8; i++) {
        total += row[i] + (int)gcd(reversed((unsigned)row[i]), 360);
    }
    point = moved(point, seed);
    report("distance", manhattan(&point, 2));
    report("total", sum(3, total, point.x, seed));
#ifdef __cplusplus
    report("thrown", countUntilThrown());
#endif
    return 0;
}
