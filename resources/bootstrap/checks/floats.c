#include "check.h"

#include <float.h>
#include <math.h>

static long double mixed(float first, long double second, int third, double fourth) {
    return first + second * third - fourth;
}

int main(void) {
    CHECK(OPAQUE(double, 0.1) + 0.2 == 0.30000000000000004);
    CHECK(OPAQUE(float, 16777216) + 1 == 16777216);
    CHECK(OPAQUE(long double, 1) + LDBL_EPSILON > 1);
    CHECK(mixed(OPAQUE(float, 0.5F), 1.25L, 4, 2) == 3.5);
    CHECK((int)OPAQUE(double, -2.9) == -2 && (unsigned)OPAQUE(float, 3e9F) == 3000000000U);
    CHECK((unsigned long long)OPAQUE(double, 1e19) == 10000000000000000000U);
    CHECK((double)OPAQUE(unsigned long long, 0x8000000000000401) == 0x1.0000000000001p63);
    CHECK((long double)OPAQUE(unsigned long long, -1ULL) == 0x1p64L - 1);
    CHECK(signbit(-OPAQUE(double, 0)) && 1 / -OPAQUE(float, 0) < 0);

    double not_a_number = OPAQUE(double, 0) / OPAQUE(double, 0);
    CHECK(!(not_a_number < 1) && !(not_a_number >= 1) && not_a_number != 1 && !(not_a_number == 1));
    CHECK((not_a_number ? 1 : 2) == 1 && (_Bool)OPAQUE(double, 0.25));
    long double wide = not_a_number;
    CHECK((wide == 0) + (wide > 0) + (wide <= 0) == 0);
    return finish();
}
