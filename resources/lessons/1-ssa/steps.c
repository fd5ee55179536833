int steps(int a) {
    int x = a + 1;
    x = x * 3;
    x = x - a;
    return x;
}
