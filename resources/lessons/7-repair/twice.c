#include <stdlib.h>

int check(int size) {
    char *buffer = malloc(64);
    if (size > 64)
        free(buffer);
    free(buffer);
    return size > 64;
}

int main(int argc, char **argv) {
    return check(argc);
}
