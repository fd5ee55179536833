void add(int *a, const int *b) {
    for (int i = 0; i < 1024; i++)
        a[i] += b[i];
}
