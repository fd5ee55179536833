// Conversions between floats and unsigned 64-bit integers, by way of signed ones.

typedef unsigned long long Unsigned;

static const Unsigned TOP_BIT = 1ULL << 63;

// The lowest bit is kept, since it may decide the rounding.
static long long halved(Unsigned number) {
    return (long long)(number >> 1 | (number & 1));
}

float __selfcc_float_of_unsigned(Unsigned number) {
    return number < TOP_BIT ? (float)(long long)number : 2 * (float)halved(number);
}

double __selfcc_double_of_unsigned(Unsigned number) {
    return number < TOP_BIT ? (double)(long long)number : 2 * (double)halved(number);
}

long double __selfcc_long_double_of_unsigned(Unsigned number) {
    return (long double)(long long)number + (number < TOP_BIT ? 0 : 0x1p64L);
}

Unsigned __selfcc_unsigned_of_double(double real) {
    return real < 0x1p63 ? (Unsigned)(long long)real
                         : (Unsigned)(long long)(real - 0x1p63) ^ TOP_BIT;
}

Unsigned __selfcc_unsigned_of_long_double(long double real) {
    return real < 0x1p63L ? (Unsigned)(long long)real
                          : (Unsigned)(long long)(real - 0x1p63L) ^ TOP_BIT;
}
