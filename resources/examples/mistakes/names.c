/* Greets each name. It compiles, but GCC's analyser finds a way to free one twice. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int greet(const char *name) {
    char *copy = strdup(name);
    if (copy == NULL) {
        return 1;
    }
    if (copy[0] == '\0') {
        free(copy);
    } else {
        printf("hello, %s\n", copy);
    }
    free(copy);
    return 0;
}

int main(int argc, char **argv) {
    return greet(argc > 1 ? argv[1] : "world");
}
