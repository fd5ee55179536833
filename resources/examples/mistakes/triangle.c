/* Draws a triangle of stars. The quotes came from a word processor. */
#include <stdio.h>

static void draw(int height) {
    for (int row = 1; row <= height; row++) {
        for (int star = 0; star < row; star++) {
            printf(“*”);
        putchar('\n');
    }
}

int main(void) {
    draw(4);
    return 0;
}
