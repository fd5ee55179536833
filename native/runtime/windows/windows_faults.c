// Windows reports a fault as an exception. One that nothing else handles becomes a signal, if the
// program has a handler for that.

#include "windows_system.h"

#include <signal.h>

// Of `EXCEPTION_POINTERS` and the record that it leads to, only the first fields matter here.
typedef struct {
    const DWORD* code;
} Exception;

// NOLINTNEXTLINE(readability-identifier-naming)
extern void* SetUnhandledExceptionFilter(LONG (*filter)(const Exception* exception));

static int signal_for(DWORD code) {
    switch (code) {
    case 0xC0000005: // Access violation.
        return SIGSEGV;
    case 0xC000001D: // Illegal instruction.
        return SIGILL;
    case 0xC0000094: // Division by zero.
    case 0xC0000095: // A quotient that is too large.
        return SIGFPE;
    default:
        return 0;
    }
}

static LONG on_exception(const Exception* exception) {
    enum { TRY_AGAIN = -1, NOT_HANDLED };

    int number = signal_for(*exception->code);
    __signal_handler handler = number != 0 ? signal(number, SIG_DFL) : SIG_DFL;
    if (handler == SIG_DFL || handler == SIG_IGN) {
        return NOT_HANDLED;
    }
    handler(number);
    return TRY_AGAIN;
}

void __turn_faults_into_signals(void) {
    SetUnhandledExceptionFilter(on_exception);
}
