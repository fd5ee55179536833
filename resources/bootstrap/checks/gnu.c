#include "check.h"

#define LARGER(a, b)                                                                               \
    ({                                                                                             \
        __typeof__(a) first = (a);                                                                 \
        __auto_type second = (b);                                                                  \
        first > second ? first : second;                                                           \
    })

struct __attribute__((packed)) Tight {
    char tag;
    long long bits : 63;
    int number;
};

static const int four = 4;
static int derived = 7 & four;
static const int* where = &(four);
static char events[8];

static void note(const char* event) {
    events[strlen(events)] = *event;
}

__attribute__((constructor)) static void before_main(void) {
    note("s");
}

static int run(const char* program) {
    static void* const steps[] = {
        ['+'] = &&add, ['*'] = &&twice, ['0' ... '9'] = &&digit, [0] = &&done};
    int value = 0;
    goto* steps[(int)*program++];
add:
    value++;
    goto* steps[(int)*program++];
twice:
    value *= 2;
    goto* steps[(int)*program++];
digit:
    value = program[-1] - '0';
    goto* steps[(int)*program++];
done:
    return value;
}

static int leave_early(void) {
    __attribute__((cleanup(note))) char outer = 'a';
    for (;;) {
        __attribute__((cleanup(note))) char inner = 'b';
        switch (OPAQUE(int, 15)) {
        case 10 ... 20:
            return outer + inner;
        default:
            return 0;
        }
    }
}

int main(void) {
    CHECK(derived == 4 && *where == 4);
    int counter = 4;
    // NOLINTNEXTLINE(bugprone-macro-repeated-side-effects): __typeof__ does not evaluate it.
    CHECK(LARGER(counter++, 2.5) == 4 && counter == 5);
    CHECK((OPAQUE(int, 0) ?: 7) == 7 && run("3+*+") == 9);
    struct Tight tight = {1, -2, 3};
    tight.bits *= 1LL << 50;
    CHECK(sizeof tight == 13 && tight.bits == -(1LL << 51) && tight.number == 3);
    CHECK(leave_early() == 'a' + 'b');
    CHECK_TEXT(events, "sba");
    CHECK(__builtin_clz(OPAQUE(unsigned, 256)) == 23 &&
          __builtin_popcountll(OPAQUE(long long, -1)) == 64);
    CHECK(__builtin_bswap32(OPAQUE(unsigned, 0x01020304)) == 0x04030201);
    short narrow;
    CHECK(__builtin_mul_overflow(OPAQUE(int, 256), 128, &narrow) &&
          !__builtin_sub_overflow(0U, 32768, &narrow));
    return finish();
}
