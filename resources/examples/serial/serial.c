// A program with no operating system. Choose the target aarch64-linux-gnu and the way bare, and run.

#include <stdio.h>
#include <stdlib.h>

#ifdef __SELFCC_WAY_BARE__
#include <bare.h>

// The data register of the serial port, on qemu's virt board.
static volatile unsigned* const serial_port = (unsigned*)0x09000000;

void __bare_write(const char* bytes, size_t size) {
    for (size_t index = 0; index < size; index++) {
        *serial_port = (unsigned char)bytes[index];
    }
}

void* __bare_memory(size_t size) {
    static _Alignas(16) char memory[1 << 20];
    static size_t used;
    if (size > sizeof memory - used) {
        return NULL;
    }
    char* start = memory + used;
    used += (size + 15) / 16 * 16;
    return start;
}
#endif

int main(void) {
    enum { COUNT = 10 };
    double* halves = malloc(COUNT * sizeof *halves);
    halves[0] = 1;
    for (int index = 1; index < COUNT; index++) {
        halves[index] = halves[index - 1] / 2;
    }
    printf("Hello from %s: %g\n", __STDC_HOSTED__ ? "a system" : "the bare board", halves[COUNT - 1]);
    free(halves);
    return 0;
}
