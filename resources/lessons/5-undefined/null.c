int first(const int *p) {
    int value = *p;
    if (!p)
        return -1;
    return value;
}
