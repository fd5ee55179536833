// An interpreter of another kind: it has registers, and its instructions are structs. The program
// finds the longest Collatz sequence that starts below a limit.
//
//     selfcc --specialise run register_machine.c

#include <stdio.h>
#include <stdlib.h>

typedef enum { SET, ADD, MULTIPLY, AND, SHIFT_RIGHT, SKIP_IF_LESS, RETURN } Operation;

typedef struct {
    Operation operation;
    short target, left, right; // Registers; but SET has a number, and a skip a distance.
} Instruction;

static long long run(const Instruction* program, long long input) {
    long long registers[16] = {0};
    registers[0] = input;
    for (const Instruction* at = program;; at++) {
        switch (at->operation) {
        case SET:
            registers[at->target] = at->left;
            break;
        case ADD:
            registers[at->target] = registers[at->left] + registers[at->right];
            break;
        case MULTIPLY:
            registers[at->target] = registers[at->left] * registers[at->right];
            break;
        case AND:
            registers[at->target] = registers[at->left] & registers[at->right];
            break;
        case SHIFT_RIGHT:
            registers[at->target] = registers[at->left] >> registers[at->right];
            break;
        case SKIP_IF_LESS:
            if (registers[at->left] < registers[at->right]) {
                at += at->target;
            }
            break;
        case RETURN:
            return registers[at->left];
        }
    }
}

enum { LIMIT, ZERO, ONE, TWO, THREE, START, NUMBER, STEPS, MOST, BIT };

static const Instruction longest_collatz[] = {
    {SET, ONE, 1},
    {SET, TWO, 2},
    {SET, THREE, 3},
    {ADD, START, START, ONE}, // The next start.
    {SKIP_IF_LESS, 1, START, LIMIT},
    {RETURN, 0, MOST},
    {ADD, NUMBER, START, ZERO},
    {SET, STEPS, 0},
    {SKIP_IF_LESS, 8, NUMBER, TWO}, // The next step.
    {AND, BIT, NUMBER, ONE},
    {SKIP_IF_LESS, 3, BIT, ONE},
    {MULTIPLY, NUMBER, NUMBER, THREE},
    {ADD, NUMBER, NUMBER, ONE},
    {ADD, STEPS, STEPS, ONE},
    {SHIFT_RIGHT, NUMBER, NUMBER, ONE},
    {ADD, STEPS, STEPS, ONE},
    {SKIP_IF_LESS, -9, ZERO, ONE},
    {SKIP_IF_LESS, -15, STEPS, MOST},
    {ADD, MOST, STEPS, ZERO},
    {SKIP_IF_LESS, -17, ZERO, ONE},
};

int main(int count, char** arguments) {
    long long limit = count > 1 ? atoi(arguments[1]) : 200000;
    printf("Below %lld, the longest takes %lld steps.\n", limit, run(longest_collatz, limit));
    return 0;
}
