void benchmark(void) {
    unsigned hash = 1;
    for (unsigned i = 0; i < 1000000000; i++)
        hash = hash * 31 + i;
}
