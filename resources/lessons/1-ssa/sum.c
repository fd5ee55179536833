int sum(int n, int step) {
    int total = 0;
    for (int i = 0; i < n; i++) {
        int term = i * step;
        total += term;
    }
    return total;
}
