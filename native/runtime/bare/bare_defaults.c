// What a bare program gets if it does not supply its own.

#include "system.h"

#include <bare.h>
#include <stdlib.h>

extern int main(int count, char** arguments, char** environment);

static _Alignas(16) char stack[256 << 10];

void* const __bare_stack_top = stack + sizeof stack;

void _start(void) {
    exit(main(0, environ, environ));
}

void __bare_exit(int status) {
    (void)status;
}
