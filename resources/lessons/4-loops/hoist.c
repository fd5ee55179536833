void fill(int *out, int n, int a, int b) {
    for (int i = 0; i < n; i++)
        out[i] = a * b + i;
}
