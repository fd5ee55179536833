int in_range(const int *p) {
    if (p && *p < 10)
        return 1;
    return 0;
}
