// arm64 has registers for 128-bit floats, but no instructions. The compiler calls these instead.

#include "soft_floats.h"

typedef union {
    long double quad;
    double wide;
    float narrow;
    Bits128 bits;
} Pun;

static Real real_of(long double quad) {
    return unpack_real((Pun){quad}.bits, BINARY128);
}

static long double quad_of(Real real) {
    return (Pun){.bits = pack_real(real, BINARY128)}.quad;
}

long double __selfcc_quad_add(long double left, long double right) {
    return quad_of(sum_of_reals(real_of(left), real_of(right)));
}

long double __selfcc_quad_subtract(long double left, long double right) {
    Real taken = real_of(right);
    return quad_of(
        sum_of_reals(real_of(left), taken.kind == REAL_NAN ? taken : negated_real(taken)));
}

long double __selfcc_quad_multiply(long double left, long double right) {
    return quad_of(product_of_reals(real_of(left), real_of(right)));
}

long double __selfcc_quad_divide(long double left, long double right) {
    return quad_of(quotient_of_reals(real_of(left), real_of(right)));
}

long double __selfcc_quad_negate(long double quad) {
    Pun pun = {quad};
    pun.bits.high ^= (uint64_t)1 << 63;
    return pun.quad;
}

// A bit for the order that they have: 1 less, 2 equal, 4 greater, 8 unordered.
int __selfcc_quad_order(long double left, long double right) {
    return 1 << order_of_reals(real_of(left), real_of(right));
}

long double __selfcc_quad_of_i32(int32_t integer) {
    return quad_of(real_of_integer((uint64_t)integer, true));
}

long double __selfcc_quad_of_i64(int64_t integer) {
    return quad_of(real_of_integer((uint64_t)integer, true));
}

long double __selfcc_quad_of_f32(float narrow) {
    return quad_of(unpack_real((Pun){.narrow = narrow}.bits, BINARY32));
}

long double __selfcc_quad_of_f64(double wide) {
    return quad_of(unpack_real((Pun){.wide = wide}.bits, BINARY64));
}

int32_t __selfcc_quad_to_i32(long double quad) {
    return (int32_t)integer_of_real(real_of(quad), 32, true);
}

int64_t __selfcc_quad_to_i64(long double quad) {
    return (int64_t)integer_of_real(real_of(quad), 64, true);
}

float __selfcc_quad_to_f32(long double quad) {
    return (Pun){.bits = pack_real(real_of(quad), BINARY32)}.narrow;
}

double __selfcc_quad_to_f64(long double quad) {
    return (Pun){.bits = pack_real(real_of(quad), BINARY64)}.wide;
}
