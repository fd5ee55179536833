#include <stdio.h>

int main(void) {
    int count = 4
    int total = 0;
    for (int i = 1; i <= count; i++)
        total += i;
    printf("%d\n", totl);
    return 0;
}
