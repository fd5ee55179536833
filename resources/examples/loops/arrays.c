/* Click a line to see its blocks, or a block to see its lines. Edit and save to recompile. */
#include "loops.h"

/* One loop with two exits. */
int find(const int* values, int count, int wanted) {
    for (int i = 0; i < count; i++) {
        if (values[i] == wanted) {
            return i;
        }
    }
    return -1;
}

/* Nested loops. The && becomes two blocks, and each variable that a loop changes gets a PHI. */
void insertion_sort(int* values, int count) {
    for (int i = 1; i < count; i++) {
        int moving = values[i];
        int place = i;
        while (place > 0 && values[place - 1] > moving) {
            values[place] = values[place - 1];
            place--;
        }
        values[place] = moving;
    }
}

/* GCC knows these trip counts: see the Details tab. */
void multiply(double product[SIDE][SIDE], double left[SIDE][SIDE], double right[SIDE][SIDE]) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            double sum = 0;
            for (int k = 0; k < SIDE; k++) {
                sum += left[row][k] * right[k][column];
            }
            product[row][column] = sum;
        }
    }
}
