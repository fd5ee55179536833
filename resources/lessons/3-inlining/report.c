void put(int);

void report(int x) {
    put(x); put(x + 1); put(x + 2);
    put(x * 3); put(x * 5); put(x * 7);
}

void both(int a, int b) {
    report(a);
    report(b);
}
