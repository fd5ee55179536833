// Converting any float to a double keeps its sign.
int __selfcc_signbit(double real) {
    union {
        double real;
        long long bits;
    } pun = {real};

    return pun.bits < 0;
}
