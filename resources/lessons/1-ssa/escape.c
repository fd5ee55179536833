void show(int *where);

int distance(int a, int b) {
    int d;
    if (a > b)
        d = a - b;
    else
        d = b - a;
    show(&d);
    return d;
}
