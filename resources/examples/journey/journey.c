/* Step with the arrow keys. Click a line to see what becomes of it. */

static int square(int x);

/* Each line of the loop meets its own fate. */
void brighten(int* restrict out, const int* restrict in, int gain) {
    int base = 4;
    int spare = gain * 7;
    for (int i = 0; i < 1024; i++) {
        int lift = square(gain) + base * 2;
        out[i] = in[i] + lift;
    }
}

static int square(int x) {
    return x * x;
}

/* A call in last place becomes a loop. */
unsigned gcd(unsigned a, unsigned b) {
    return b == 0 ? a : gcd(b, a % b);
}

/* A branch becomes arithmetic. */
int clamp(int value, int low, int high) {
    if (value < low) {
        value = low;
    }
    if (value > high) {
        value = high;
    }
    return value;
}

/* The path that ends the program is moved out of the way, into a cold part. */
int checked_divide(int top, int bottom) {
    if (bottom == 0) {
        __builtin_abort();
    }
    return top / bottom;
}
