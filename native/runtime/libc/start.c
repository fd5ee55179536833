// How a program starts and ends.

#include "system.h"

#include <stdlib.h>
#include <unistd.h>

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
Action __check_heap;

// For a source that was preprocessed with glibc's headers.
int* __errno_location(void) {
    return &__error_number;
}

ssize_t __checked(ssize_t result) {
    enum { HIGHEST_ERROR = 4095 };

    if (result < 0 && result >= -HIGHEST_ERROR) {
        __error_number = (int)-result;
        return -1;
    }
    return result;
}

void _Exit(int status) {
    __system_exit(status);
}

void _exit(int status) {
    __system_exit(status);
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
#ifdef __SELFCC_WAY_DEBUG__
    if (__check_heap) {
        __check_heap();
    }
#endif
    _Exit(status);
}

void __run_constructors(int count, char** arguments, char** environment) {
    environ = environment;
    for (const Constructor* constructor = __selfcc_constructors; *constructor; constructor++) {
        (*constructor)(count, arguments, environ);
    }
}

void __run_program(int count, char** arguments, char** environment) {
    __run_constructors(count, arguments, environment);
    exit(main(count, arguments, environ));
}
