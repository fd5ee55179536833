int distance(int a, int b) {
    int d;
    if (a > b)
        d = a - b;
    else
        d = b - a;
    return d;
}
