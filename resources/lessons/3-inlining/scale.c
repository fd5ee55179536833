__attribute__((noinline))
static int scale(int x, int by) {
    return x / by;
}

int both(int a, int b) {
    return scale(a, 8) + scale(b, 8);
}
