static int twice(int x) {
    return 2 * x;
}

static int apply(int (*f)(int), int x) {
    return f(f(x));
}

int four_times(int x) {
    return apply(twice, x);
}
