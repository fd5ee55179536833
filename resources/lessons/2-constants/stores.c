int same(int *p, int *q) {
    *p = 1;
    *q = 2;
    return *p;
}

int mixed(int *p, float *q) {
    *p = 1;
    *q = 2;
    return *p;
}
