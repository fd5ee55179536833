#include <stdio.h>

int main(void) {
    int mark1 = 18;
    int mark2 = 12;
    int best = mark1 > mark2 ? mark : mark2;
    printf("best %d\n", best);
    return 0;
}
