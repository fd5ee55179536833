// How a static program starts and ends.

#include "kernel.h"

#include <stdlib.h>

typedef void (*Action)(void);

typedef void (*Constructor)(int count, char** arguments, char** environment);

extern const Constructor __selfcc_constructors[];
extern const Action __selfcc_destructors[];
extern int main(int count, char** arguments, char** environment);

char** environ;
int __error_number;

// Each is set by the first use of its part, so that a program without that part need not carry it.
Action __run_exit_actions;
Action __flush_all_files;

int* __errno_location(void) {
    return &__error_number;
}

long __checked(long result) {
    enum { HIGHEST_ERROR = 4095 };

    if (result < 0 && result >= -HIGHEST_ERROR) {
        __error_number = (int)-result;
        return -1;
    }
    return result;
}

void _Exit(int status) {
    for (;;) {
        __kernel(SYS_EXIT_GROUP, status);
    }
}

void exit(int status) {
    if (__run_exit_actions) {
        __run_exit_actions();
    }
    for (const Action* destructor = __selfcc_destructors; *destructor; destructor++) {
        (*destructor)();
    }
    if (__flush_all_files) {
        __flush_all_files();
    }
    _Exit(status);
}

// The stack holds the number of arguments, the arguments, a null, and the environment.
void __selfcc_start(long* stack) {
    int count = (int)stack[0];
    char** arguments = (char**)(stack + 1);
    environ = arguments + count + 1;
    for (const Constructor* constructor = __selfcc_constructors; *constructor; constructor++) {
        (*constructor)(count, arguments, environ);
    }
    exit(main(count, arguments, environ));
}
