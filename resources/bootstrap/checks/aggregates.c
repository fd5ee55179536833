#include "check.h"

#include <stdalign.h>
#include <stddef.h>

// On Windows, bit-fields of different types share nothing.
#ifdef _WIN32
#define SIZE_OF_FLAGS 24
#else
#define SIZE_OF_FLAGS 16
#endif

struct Flags {
    unsigned small : 3;
    int negative : 5;
    unsigned : 0;
    long long wide : 40;
    _Bool truth : 1;
};

struct Shape {
    char name[6];
    union {
        int corners;
        float radius;
    };
    struct {
        short x;
        short y;
    } points[3];
};

static struct Shape triangle = {"tri", {3}, .points = {[2].y = 9, [0] = {1, 2}, {3, 4}}};
static const short* const last_y = &triangle.points[2].y;
static const char* words[] = {[3] = "three", "four", [1] = &"none"[1]};

struct Counts {
    int size;
    int items[];
};

static int total(int rows, int columns, int table[rows][columns]) {
    int sum = 0;
    for (int row = 0; row < rows; row++) {
        sum += table[row][columns - 1] * (int)sizeof table[row];
    }
    return sum;
}

static void check_variable_arrays(void) {
    // Unless each turn gives its memory back, this overflows the stack.
    for (int turn = 0; turn < 20000; turn++) {
        int table[OPAQUE(int, 2)][OPAQUE(int, 500)];
        table[0][499] = turn;
        table[1][499] = 1;
        if (turn % 1000 != 0) {
            continue;
        }
        CHECK(sizeof table == 4000 && total(2, 500, table) == (turn + 1) * 2000);
    }
}

int main(void) {
    struct Flags flags = {7, -3, -1, 1};
    flags.small += 2;
    flags.wide &= ~0xFFLL;
    CHECK(flags.small == 1 && flags.negative == -3 && flags.wide == -256 && flags.truth);
    CHECK(flags.small - 2 < 0 && (flags.negative = (int)OPAQUE(int, 17)) == -15 &&
          sizeof flags == SIZE_OF_FLAGS);

    struct Shape copy = triangle;
    copy.points[1].x++;
    CHECK(copy.corners == 3 && copy.points[1].x == 4 && triangle.points[1].x == 3 && *last_y == 9);
    CHECK(offsetof(struct Shape, points[1].y) == 18 && sizeof(struct Counts) == sizeof(int));
    CHECK(sizeof words / sizeof *words == 5 && !words[0]);
    CHECK_TEXT(words[1], "one");

    const int* numbers = (int[]){[4] = OPAQUE(int, 8), 9};
    CHECK(numbers[0] == 0 && numbers[5] == 9 && (struct Shape){.radius = 2}.radius == 2);
    alignas(64) char aligned[3] = "abc";
    CHECK(OPAQUE(size_t, (size_t)aligned) % 64 == 0 && aligned[2] == 'c');
    CHECK(_Generic(copy.points[0].x + 1, short : 1, int : 2, default : 3) == 2);
    CHECK(sizeof u"\U0001F600" == 6 && U"é"[0] == 0xE9 && sizeof u8"é" == 3);
    check_variable_arrays();
    return finish();
}
