// Stands in for another target's interpreter. It shows what it was given.

#include <stdio.h>

const char version[] = "3.11.9";

int main(int count, char** arguments) {
    printf("%s", version);
    for (int index = 1; index < count; index++) {
        printf("[%s]", arguments[index]);
    }
    for (int letter = getchar(); letter != EOF; letter = getchar()) {
        putchar(letter);
    }
    fputs("errors", stderr);
    return 42;
}
