#include <limits.h>
#include <stdio.h>

volatile int balance = INT_MAX;

int main(void) {
    int after;
    int overflows =
        __builtin_add_overflow(balance, 100, &after);
    puts(overflows ? "refused" : "paid");
    return 0;
}
