// Where the system sends no signals, the runtime keeps the handlers. Linux and macOS replace this
// file.

#include "interpreter.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

extern void __turn_faults_into_signals(void);

static _Noreturn void end_by_signal(int number) {
#ifdef __SELFCC_INTERPRETED__
    __host_stop(number);
#else
    (void)number;
    _Exit(3); // As Microsoft's C library does.
#endif
}

static __signal_handler handlers[NSIG];

static int is_signal(int number) {
    if (number < 1 || number >= NSIG) {
        errno = EINVAL;
        return 0;
    }
    return 1;
}

__signal_handler signal(int number, __signal_handler handler) {
    if (!is_signal(number)) {
        return SIG_ERR;
    }
#if defined _WIN32 && !defined __SELFCC_INTERPRETED__
    __turn_faults_into_signals();
#endif
    __signal_handler before = handlers[number];
    handlers[number] = handler;
    return before;
}

int raise(int number) {
    if (!is_signal(number)) {
        return -1;
    }
    if (handlers[number] == SIG_DFL) {
        end_by_signal(number);
    }
    if (handlers[number] != SIG_IGN) {
        handlers[number](number);
    }
    return 0;
}

void abort(void) {
    raise(SIGABRT);
    end_by_signal(SIGABRT);
}
