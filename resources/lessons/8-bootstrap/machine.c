#include <stdio.h>

enum { ADD, TIMES, STOP };

static int run(const int *code, int x) {
    for (int at = 0;; at += 2) {
        switch (code[at]) {
        case ADD:   x += code[at + 1]; break;
        case TIMES: x *= code[at + 1]; break;
        default:    return x;
        }
    }
}

static const int program[] = {
    ADD, 10, TIMES, 37, STOP};

int main(int argc, char **argv) {
    printf("%d\n", run(program, argc));
    return 0;
}
