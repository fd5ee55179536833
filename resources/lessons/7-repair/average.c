#include <stdio.h>

int main(void) {
    int marks[3] = {12, 17, 10};
    int total = 0;
    for (int i = 0; i <= 3; i++)
        total += marks[i];
    printf("%d\n", total / 3);
    return 0;
}
