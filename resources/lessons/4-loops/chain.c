int a[1025];

void chain(void) {
    for (int i = 0; i < 1024; i++)
        a[i + 1] = a[i] * 3;
}
