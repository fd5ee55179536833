// Corners of the language, and of the formats that glibc adds.

#define _GNU_SOURCE

#include <alloca.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TEXT(...) #__VA_ARGS__
#define AFTER_COMMA(first, ...) TEXT(first, ##__VA_ARGS__)

enum { ALL = ~0ULL, TOP = 1ULL << 63 };
enum { OUTER = 1 };

struct Pair {
    int first;
    int second;
};

static volatile int one = 1;

static int first_of(struct Pair pair, int unused) {
    return pair.first + unused * 0;
}

static int through_array(int value) {
    struct Pair result = ({
        struct Pair pairs[one];
        pairs[0] = (struct Pair){value, 0};
        pairs[0];
    });
    return first_of(result, value);
}

static int frees_arrays_after_alloca(void) {
    int* kept = alloca(sizeof *kept);
    *kept = 0;
    for (int turn = 0; turn < 200000; turn++) {
        volatile int numbers[100 + one];
        numbers[0] = 1;
        *kept += numbers[0];
    }
    return *kept;
}

// `step` never changes, but its initializer is not on every path to its use.
static int jumps_past_initializer(int turns) {
    int sum = 0;
    if (turns == 0) {
        goto test;
    }
    int step = turns * one;
    do {
        int twice = 2 * step + turns;
        sum += twice;
    test:
        turns--;
    } while (turns > 0);
    return sum;
}

static void show_language(void) {
    printf("%d %d\n", jumps_past_initializer(one - 1), jumps_past_initializer(3 * one));
    printf("%d %zu %llx\n", ALL > 0, sizeof(ALL), (unsigned long long)TOP >> 1);
    if (sizeof(enum {OUTER = 2}) > 1) {
        printf("%d ", OUTER);
    }
#pragma GCC diagnostic ignored "-Woverride-init"
    union {
        struct Pair pair;
        char letter;
    } either = {.pair.second = 5, .letter = 9};
    static int size = sizeof((int[]){one, one});
    printf("%d %d %d %d %d\n", OUTER, either.pair.second, size, through_array(9),
           frees_arrays_after_alloca());
    puts(AFTER_COMMA(1) "|" AFTER_COMMA(1, ));
}

static void show_library(void) {
    char* word = NULL;
    int count = sscanf("any length", "%ms", &word);
    printf("%3$d %2$.1f %1$s\n", word, 2.5, count);
    char text[40];
    strftime(text, sizeof text, "%-d|%_m|%k|%l|%P|%e", gmtime(&(time_t){1000000000}));
    int quotient;
    double rest = remquo(29.0 * one, 3, &quotient);
    printf("%s %lld %g %d\n", text, (long long)powl(3 * one, 17), rest, quotient & 7);

    char* words[] = {"program", "file", "-vo", "--size", "4", "more", "--qu", "--", "-x", NULL};
    const struct option options[] = {
        {"size", required_argument, NULL, 's'}, {"quiet", no_argument, NULL, 'q'}, {0}};
    for (int letter = 0; letter != -1;) {
        letter = getopt_long(9, words, "vo::", options, NULL);
        printf("%d %s, ", letter, optarg ? optarg : "");
    }
    printf("%s %s %s\n", words[optind], words[optind + 1], words[optind + 2]);
}

int main(void) {
    show_language();
    show_library();
    return 0;
}
