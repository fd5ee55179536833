#include <limits.h>
#include <stdio.h>

volatile int balance = INT_MAX;

int main(void) {
    int before = balance;
    int after = before + 100;
    puts(after < before ? "refused" : "paid");
    return 0;
}
