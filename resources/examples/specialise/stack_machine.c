// An ordinary interpreter for a stack machine, and a program for it that counts primes.
//
//     selfcc --specialise run stack_machine.c

#include <stdio.h>
#include <stdlib.h>

enum { PUSH, LOAD, STORE, ADD, MULTIPLY, REMAINDER, LESS, JUMP, JUMP_IF_ZERO, HALT };

static int run(const int* code, int input) {
    int stack[32];
    int variables[8] = {0};
    int depth = 0;
    int next = 0;
    variables[0] = input;
    for (;;) {
        switch (code[next++]) {
        case PUSH:
            stack[depth++] = code[next++];
            break;
        case LOAD:
            stack[depth++] = variables[code[next++]];
            break;
        case STORE:
            variables[code[next++]] = stack[--depth];
            break;
        case ADD:
            depth--;
            stack[depth - 1] += stack[depth];
            break;
        case MULTIPLY:
            depth--;
            stack[depth - 1] *= stack[depth];
            break;
        case REMAINDER:
            depth--;
            stack[depth - 1] %= stack[depth];
            break;
        case LESS:
            depth--;
            stack[depth - 1] = stack[depth - 1] < stack[depth];
            break;
        case JUMP:
            next = code[next];
            break;
        case JUMP_IF_ZERO:
            next = stack[--depth] == 0 ? code[next] : next + 1;
            break;
        default:
            return stack[depth - 1];
        }
    }
}

enum { LIMIT, NUMBER, DIVISOR, COUNT };

// clang-format off
static const int count_primes[] = {
    /*  0 */ PUSH, 2, STORE, NUMBER,
    /*  4 */ LOAD, NUMBER, LOAD, LIMIT, LESS, JUMP_IF_ZERO, 59,
    /* 11 */ PUSH, 1, STORE, DIVISOR,
    /* 15 */ LOAD, DIVISOR, PUSH, 1, ADD, STORE, DIVISOR,
    /* 22 */ LOAD, NUMBER, LOAD, DIVISOR, LOAD, DIVISOR, MULTIPLY, LESS, JUMP_IF_ZERO, 41,
    /* 32 */ LOAD, COUNT, PUSH, 1, ADD, STORE, COUNT, JUMP, 50,
    /* 41 */ LOAD, NUMBER, LOAD, DIVISOR, REMAINDER, JUMP_IF_ZERO, 50, JUMP, 15,
    /* 50 */ LOAD, NUMBER, PUSH, 1, ADD, STORE, NUMBER, JUMP, 4,
    /* 59 */ LOAD, COUNT, HALT};
// clang-format on

int main(int count, char** arguments) {
    int limit = count > 1 ? atoi(arguments[1]) : 200000;
    printf("%d primes are below %d.\n", run(count_primes, limit), limit);
    return 0;
}
