/*
 * One of GCC 12's passes makes this several times slower at -O2 on x86-64. Find it in the Lab: tick
 * the passes that you suspect, or all of them, and press Run. If you want a hint, try tree-slp1.
 *
 * It sorts the numbers on standard input, or 1,500 of its own, and prints a checksum.
 */
#include <stdio.h>

enum { MOST = 1500 };

/* Swapping two neighbours with one wide load and store looks cheaper than it is: the next load
 * overlaps that store, and has to wait for it. */
__attribute__((noinline)) static void bubble_sort(int* values, int count) {
    for (int end = count - 1; end > 0; end--) {
        for (int i = 0; i < end; i++) {
            if (values[i] > values[i + 1]) {
                int larger = values[i];
                values[i] = values[i + 1];
                values[i + 1] = larger;
            }
        }
    }
}

/* Here GCC's passes earn their keep. */
__attribute__((noinline)) static unsigned stir(int* values, int count) {
    unsigned checksum = 0;
    for (int round = 0; round < 200; round++) {
        for (int start = 0; start + 3 < count; start++) {
            int* window = values + start;
            int first = window[0];
            int length = 1 + (round & 1);
            for (int i = 0; i < length; i++) {
                window[i] = window[i + 1];
            }
            window[length] = first;
            checksum = checksum * 31 + (unsigned)first;
        }
    }
    return checksum;
}

int main(void) {
    static int values[MOST];
    int count = 0;
    while (count < MOST && scanf("%9d", &values[count]) == 1) {
        count++;
    }
    if (count == 0) {
        for (; count < MOST; count++) {
            values[count] = MOST - count;
        }
    }
    bubble_sort(values, count);
    printf("%d numbers from %d to %d, ", count, values[0], values[count - 1]);
    printf("checksum %u\n", stir(values, count));
    return 0;
}
