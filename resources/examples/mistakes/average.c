/* Prints the average and the best of some marks. */
#include <stdio.h>

int main(void) {
    int marks[] = {12, 17, 9, 14, 18};
    int count = 5
    int total = 0;
    int best = 0;

    for (int i = 0, i < count; i++) {
        total += marks[i];
        if (marks[i] > best) {
            best = marks[i];
        }
    }
    printf("average %.1f, best %d\n", (double)totl / count, best);
    return 0;
}
