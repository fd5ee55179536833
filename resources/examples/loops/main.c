#include "loops.h"

#include <stdio.h>

int main(void) {
    int values[] = {31, 4, 15, 9, 26};
    insertion_sort(values, 5);
    printf("15 is at %d\n", find(values, 5, 15));
    printf("(3 + 4) * 6 = %d\n", evaluate("34+6*"));
    return 0;
}
