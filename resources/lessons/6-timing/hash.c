#include <stdio.h>

int main(void) {
    unsigned hash = 1;
    for (unsigned i = 0; i < 6000000; i++)
        hash = (hash ^ i) * 31;
    printf("%u\n", hash);
    return 0;
}
