// GCC's built-ins that classify floats. Widening to long double keeps each of these properties.

int __selfcc_isunordered(long double left, long double right) {
    return !(left < right) && !(left >= right);
}

int __selfcc_islessgreater(long double left, long double right) {
    return left < right || left > right;
}

int __selfcc_isnan(long double real) {
    return __selfcc_isunordered(real, 0);
}

int __selfcc_isinf(long double real) {
    return (real > __LDBL_MAX__) - (real < -__LDBL_MAX__);
}

int __selfcc_isfinite(long double real) {
    return real >= -__LDBL_MAX__ && real <= __LDBL_MAX__;
}

int __selfcc_signbit(long double real) {
    union {
        double real;
        long long bits;
    } narrow = {(double)real};

    return narrow.bits < 0;
}
