// Where the system sends no signals, the runtime keeps the handlers. Linux and macOS replace this
// file.

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

// As Microsoft's C library has it.
enum { STATUS_AFTER_SIGNAL = 3 };

extern void __turn_faults_into_signals(void);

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
#ifdef _WIN32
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
        _Exit(STATUS_AFTER_SIGNAL);
    }
    if (handlers[number] != SIG_IGN) {
        handlers[number](number);
    }
    return 0;
}

void abort(void) {
    raise(SIGABRT);
    _Exit(STATUS_AFTER_SIGNAL);
}
