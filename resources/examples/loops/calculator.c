#include "loops.h"

enum { STACK_SIZE = 32 };

/* A switch in a loop, the shape of every interpreter. Bad input gives 0. */
int evaluate(const char* postfix) {
    int stack[STACK_SIZE];
    int depth = 0;
    for (; *postfix != '\0'; postfix++) {
        if (*postfix >= '0' && *postfix <= '9' && depth < STACK_SIZE) {
            stack[depth++] = *postfix - '0';
            continue;
        }
        if (depth < 2) {
            return 0;
        }
        int right = stack[--depth];
        switch (*postfix) {
        case '+':
            stack[depth - 1] += right;
            break;
        case '-':
            stack[depth - 1] -= right;
            break;
        case '*':
            stack[depth - 1] *= right;
            break;
        default:
            return 0;
        }
    }
    return depth == 1 ? stack[0] : 0;
}
