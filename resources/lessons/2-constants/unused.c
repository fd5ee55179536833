int ask(int);
int square(int) __attribute__((const));

int unused(int n) {
    int a = n * 37;
    int b = square(n);
    int c = ask(n);
    return n;
}
