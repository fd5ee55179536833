#include "check.h"

#include <limits.h>
#include <stdint.h>

static signed char narrowed(int value) {
    return (signed char)value;
}

static void check_conversions(void) {
    unsigned char byte = 255;
    byte += 2;
    CHECK(byte == 1);
    CHECK(narrowed(OPAQUE(int, 200)) == -56);
    CHECK((unsigned short)OPAQUE(long, -1) == 65535);
    CHECK((long long)OPAQUE(unsigned, UINT_MAX) == 4294967295);
    CHECK((unsigned long long)OPAQUE(int, -1) == ULLONG_MAX);
    CHECK(OPAQUE(int, -1) + OPAQUE(unsigned, 0) > 1U);
    CHECK(OPAQUE(long long, -1) < OPAQUE(unsigned, 1));
    CHECK((_Bool)OPAQUE(long long, 1LL << 40) == 1);
    CHECK(sizeof(OPAQUE(char, 1) + OPAQUE(short, 1)) == sizeof(int));
    CHECK(sizeof 0xFFFFFFFF == 4 && sizeof 4294967295 == 8);
}

static void check_operators(void) {
    CHECK(OPAQUE(int, -7) / OPAQUE(int, 2) == -3 && OPAQUE(int, -7) % OPAQUE(int, 2) == -1);
    CHECK(OPAQUE(int, -16) >> OPAQUE(int, 2) == -4);
    CHECK(OPAQUE(unsigned, 0x80000000) >> OPAQUE(int, 31) == 1);
    CHECK(OPAQUE(uint64_t, 1) << OPAQUE(int, 63) == 0x8000000000000000);
    CHECK(OPAQUE(uint64_t, UINT64_MAX) * 3 == UINT64_MAX - 2);
    CHECK((~OPAQUE(unsigned char, 0x0F) & 0x1FF) == 0x1F0);
}

// Division by a constant takes another route than division by a variable.
#define AGREES(type, x, divisor)                                                                   \
    ((type)(x) / (divisor) == (type)(x) / OPAQUE(type, divisor) &&                                 \
     (type)(x) % (divisor) == (type)(x) % OPAQUE(type, divisor))
#define ALL_AGREE(x, divisor)                                                                      \
    (AGREES(int32_t, x, divisor) && AGREES(uint32_t, x, divisor) && AGREES(int64_t, x, divisor) && \
     AGREES(uint64_t, x, divisor))

static void check_division_of(uint64_t x) {
    CHECK(ALL_AGREE(x, 2) && ALL_AGREE(x, 3) && ALL_AGREE(x, 7) && ALL_AGREE(x, 10));
    CHECK(ALL_AGREE(x, 64) && ALL_AGREE(x, 641) && ALL_AGREE(x, 1000000007) &&
          ALL_AGREE(x, INT32_MAX));
    CHECK(AGREES(int64_t, x, INT64_MAX) && AGREES(uint64_t, x, INT64_MAX) &&
          AGREES(int64_t, x, -5));
}

int main(void) {
    check_conversions();
    check_operators();
    uint64_t noise = 1;
    for (int bit = 0; bit < 64; bit++) {
        noise = noise * 6364136223846793005U + 1442695040888963407U;
        check_division_of(noise >> bit);
        check_division_of((uint64_t)1 << bit);
        check_division_of(((uint64_t)1 << bit) - 1);
        check_division_of(-((uint64_t)1 << bit));
    }
    return finish();
}
