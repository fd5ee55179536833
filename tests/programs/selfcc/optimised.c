// Something for every optimisation to change, and the corners where one could go wrong.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define APART __attribute__((noinline))

typedef struct {
    float x, y, z;
} Vector;

static Vector scaled(Vector vector, float factor) {
    return (Vector){vector.x * factor, vector.y * factor, vector.z * factor};
}

APART static Vector turned(Vector vector) {
    return scaled((Vector){vector.y, vector.z, vector.x}, 2);
}

APART static unsigned punned(double real, unsigned char byte) {
    union {
        double real;
        unsigned halves[2];
        unsigned char bytes[8];
        float single;
    } pun = {real};
    pun.bytes[5] = byte;
    pun.single = -pun.single;
    return pun.halves[1] ^ pun.halves[0] ^ (pun.real > 1);
}

// With a NaN, each gives its second operand.
APART static void print_extremes(double a, double b) {
    printf("%g %g %g %g %d\n", a < b ? a : b, a > b ? a : b, a < b ? b : a, a > b ? b : a,
           a >= b ? 3 : 4);
}

APART static void print_bits(unsigned long long wide, int count) {
    unsigned narrow = (unsigned)wide;
    printf("%llx %x %x %d %d %d %d %x %llx\n", wide << count | wide >> (64 - count),
           narrow >> count | narrow << (32 - count), narrow << 9 ^ narrow >> 23,
           __builtin_clzll(wide), __builtin_ctzll(wide), __builtin_clz(narrow),
           __builtin_ctz(narrow), __builtin_bswap32(narrow), __builtin_bswap64(wide) + 0ULL);
}

APART static void print_numbers(unsigned char* p, unsigned char* maybe_p) {
    unsigned long long low = p[1] | p[2] << 8 | p[3] << 16 | (unsigned)p[4] << 24;
    unsigned high = (unsigned)p[5] << 24 | p[6] << 16 | p[7] << 8 | p[8];
    int first = p[9];
    *maybe_p = 1;
    int across_a_store = first << 8 | p[10];
    memcpy(p + 14, p + 2, 2);
    p[0] = 2;
    p[0] += 3;
    printf("%llx %x %x %x %x\n", low, high, across_a_store, p[11] << 8 | p[12], p[13] << 8 | p[15]);
}

APART static int interpret(const char* code, int value) {
    for (;;) {
        switch (*code++) {
        case 'a':
            value += 3;
            break;
        case 'b':
            value *= 5;
            break;
        case 'c':
            value ^= 9;
            break;
        case 'd':
            value /= 7;
            break;
        case 'e':
            value = -value;
            break;
        default:
            return value;
        }
    }
}

typedef struct {
    short marks[4];
    int items[6];
    int depth;
} Stack;

APART static int stacked(int count) {
    Stack stack;
    memset(&stack, 0, sizeof stack);
    stack.items[5] = 7;
    while (stack.depth < count) {
        stack.marks[stack.depth % 4]++;
        stack.items[stack.depth++] = count;
    }
    return stack.items[stack.depth - 1] * 1000 + stack.items[count + 3] * 100 +
           stack.marks[1] * 10 + stack.items[count];
}

typedef struct {
    int present, previous;
} State;

// The way round a value that has no case leads straight back to the switch, with moves.
APART static State settled(State state) {
    for (;;) {
        state.previous = state.present;
        state.present = state.previous + 1;
        switch (state.previous) {
        case 0:
            return state;
        case 1:
            state.present += 3;
            break;
        case 2:
            state.present ^= 5;
            break;
        case 3:
            state.present -= 7;
            break;
        case 4:
            state.present *= 5;
            break;
        case 5:
            state.present >>= 1;
            break;
        }
    }
}

static int fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

static int ackermann(int m, int n) {
    if (m == 0) {
        return n + 1;
    }
    return n == 0 ? ackermann(m - 1, 1) : ackermann(m - 1, ackermann(m, n - 1));
}

APART static int is_odd(unsigned n);

APART static int is_even(unsigned n) {
    return n == 0 ? 1 : is_odd(n - 1);
}

APART static int is_odd(unsigned n) {
    return n == 0 ? 0 : is_even(n - 1);
}

// `step` may point into the matrix, and `absent` is null whenever there is no turn.
APART static int sum_of_column(int* matrix, int size, const int* step, const int* absent,
                               int turns) {
    int sum = 0;
    for (int row = size - 1; row >= 0; row--) {
        matrix[row * size + 1] += *step;
        sum += matrix[row * size + 1] + matrix[row + 1];
    }
    for (int turn = 0; turn < turns; turn++) {
        sum += *absent / turns;
    }
    return sum;
}

// More values outlive the calls than registers do, and each loop uses some of them.
#define EACH(apply)                                                                                \
    apply(a) apply(b) apply(c) apply(d) apply(e) apply(f) apply(g) apply(h) MORE(apply)
#define MORE(apply) apply(i) apply(j) apply(k) apply(l) apply(m) apply(n) apply(o) apply(p)
#define DECLARE(name) unsigned name = seed *= 69069;
#define STIR(name) seed = seed * 3 + ((name) ^= seed);

APART static unsigned crowded(unsigned seed, int turns) {
    EACH(DECLARE)
    for (int turn = 0; turn < turns; turn++) {
        EACH(STIR)
    }
    for (int turn = 0; turn < turns * 50; turn++) {
        is_even(1), is_even(2), is_even(3), is_even(4);
    }
    EACH(STIR)
    return seed;
}

static unsigned sum_of(const char* bytes, size_t size) {
    unsigned sum = 0;
    while (size-- > 0) {
        sum = sum * 31 + (unsigned char)*bytes++;
    }
    return sum;
}

// Every small size and overlap, at places on both sides of a page's end.
static unsigned exercise_strings(void) {
    static _Alignas(4096) char pages[2 * 4096];
    char* text = pages + 4096 - 40;
    char other[100];
    unsigned sum = 0;
    for (size_t size = 0; size < 70; size++) {
        for (int shift = -9; shift <= 9; shift += 3) {
            for (int index = -10; index < 90; index++) {
                text[index] = (char)(index * 37 | 1);
            }
            memmove(text + shift, text, size);
            memset(text + shift + 2, 0x80, size / 2);
            text[size] = '\0';
            strcpy(other, text);
            sum += strcmp(text, other) == 0;
            other[size * 2 / 3] = (char)(shift * 14);
            sum += (strcmp(text, other) > 0) + 2 * (memcmp(other, text, size) < 0);
            sum += 4 * (strchr(text, other[size / 2]) != NULL) + (unsigned)strcspn(text, "\x80o");
            const char* found = memchr(text, text[size / 2], size);
            sum = sum * 7 + sum_of(text - 10, 100) + (unsigned)strlen(text) +
                  (unsigned)(found ? found - text : 99);
        }
    }
    return sum;
}

// Once the unused quotient has gone, so can the branch.
__attribute__((noinline)) static int first_of(int left, int right) {
    if (right > 0) {
        int quotient = left / right;
        (void)quotient;
    }
    return left;
}

// Each way to the second test has decided it.
__attribute__((noinline)) static void print_if_odd(int number) {
    int is_printed = 0;
    if (number % 2 != 0) {
        printf("%d", number);
        is_printed = 1;
    }
    if (is_printed) {
        puts(" is odd");
    }
}

int main(int count, char** arguments) {
    (void)arguments;
    Vector vector = turned(scaled((Vector){1, 2, (float)count}, 3));
    printf("%g %g %g %x\n", vector.x, vector.y, fabsf(-vector.z), punned(1.5, 0x7F));
    print_extremes(1, 2);
    print_extremes(NAN, 2);
    print_extremes(1, NAN);
    print_extremes(0.0, -0.0);
    print_bits(0x0012345680ABCD00, 5 + count);
    printf("%d %d %d\n", interpret("abcdebba", count), fibonacci(10 + count), is_even(1001));
    unsigned char bytes[] = "\x81\x92\xA3\xB4\xC5\xD6\xE7\xF8\x19\x2A\x3B\x4C\x5D\x6E\x7F\x80";
    print_numbers(bytes, bytes + 9);
    printf("%d %d\n", stacked(1 + count), settled((State){count, 2}).present);
    printf("%d %d\n", ackermann(2, count), first_of(7, count));
    print_if_odd(count);
    print_if_odd(count + 1);
    int matrix[16] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    printf("%d\n", sum_of_column(matrix, 4, &matrix[9], NULL, count - 1));
    printf("%u %u\n", crowded(7, 2 + count), exercise_strings());
    if (count > 1) {
        abort();
    }
    return 0;
}
