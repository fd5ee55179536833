#include <setjmp.h>

// The compiler writes this one, and `setjmp`.
extern _Noreturn void __resume(jmp_buf state, int value);

void longjmp(jmp_buf state, int value) {
    __resume(state, value == 0 ? 1 : value);
}

void _longjmp(jmp_buf state, int value) {
    longjmp(state, value);
}
