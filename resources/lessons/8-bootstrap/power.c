#include <stdio.h>

static int power(int x, int n) {
    int result = 1;
    while (n > 0) {
        if (n % 2 == 1)
            result *= x;
        x *= x;
        n /= 2;
    }
    return result;
}

int main(int argc, char **argv) {
    printf("%d\n", power(argc + 1, 5));
    return 0;
}
