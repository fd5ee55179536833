#pragma once

typedef struct __jump_state {
    long long __registers[30];
    int __has_mask;
    unsigned long __mask;
} jmp_buf[1], sigjmp_buf[1];

int setjmp(jmp_buf state);
int _setjmp(jmp_buf state);
_Noreturn void longjmp(jmp_buf state, int value);
_Noreturn void _longjmp(jmp_buf state, int value);

struct __jump_state* __note_signal_mask(sigjmp_buf state, int saves_mask);
#define sigsetjmp(state, saves_mask) setjmp(__note_signal_mask(state, saves_mask))
_Noreturn void siglongjmp(sigjmp_buf state, int value);
