#include "check.h"

#include <setjmp.h>

static int score(long long value) {
    switch (value) {
    case -5000000000:
        return 1;
    case 1:
    case 2:
        value *= 10;
        // fall through
    case 3:
        return (int)value + 1;
    case 4:
        return 7;
    case 6:
        break;
    case 1000:
        return 9;
    default:
        return -1;
    }
    return 8;
}

// The three values change places on every turn, which makes a cycle of moves.
static int rotated(int turns) {
    int first = 1;
    int second = 2;
    int third = 3;
    while (turns-- > 0) {
        int kept = first;
        first = second;
        second = third;
        third = kept;
    }
    return first * 100 + second * 10 + third;
}

// The loop has two entries.
static int collatz_steps(int number) {
    int steps = 0;
    if (number % 2 == 1) {
        goto odd;
    }
    do {
        for (; number % 2 == 0; number /= 2) {
            steps++;
        }
    odd:
        if (number == 1) {
            break;
        }
        number = 3 * number + 1;
    } while (++steps < 1000);
    return steps;
}

static int calls;

static int counted(int value) {
    calls++;
    return value;
}

static jmp_buf escape;

static void descend(int depth) {
    if (depth == 0) {
        longjmp(escape, 5);
    }
    if (depth > 0) {
        descend(depth - 1);
    }
}

int main(void) {
    CHECK(score(-5000000000) == 1 && score(2) == 21 && score(3) == 4 && score(4) == 7);
    CHECK(score(5) == -1 && score(6) == 8 && score(1000) == 9 && score(1LL << 32 | 4) == -1);
    CHECK(rotated(OPAQUE(int, 4)) == 231);
    CHECK(collatz_steps(27) == 111 && collatz_steps(6) == 8);
    CHECK((counted(0) && counted(1)) || counted(2) || counted(3));
    CHECK(calls == 2);
    int (*const operations[])(int) = {rotated, counted};
    CHECK(operations[OPAQUE(int, 1)](9) == 9);
    volatile int visits = 0;
    if (setjmp(escape) == 0) {
        visits++;
        descend(100);
    }
    CHECK(visits == 1);
    return finish();
}
