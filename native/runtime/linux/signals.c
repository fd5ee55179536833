// Signals, and the jumps that are often made out of their handlers.

#include "kernel.h"

#include <errno.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>

enum { SA_RESTORER = 0x04000000, HIGHEST_SIGNAL = 64 };

// The compiler writes this one.
extern void __signal_return(void);

typedef struct {
    __signal_handler handler;
    unsigned long flags;
    void (*restorer)(void);
    sigset_t mask;
} KernelAction;

static int exchange_action(int number, const struct sigaction* action,
                           struct sigaction* old_action) {
    KernelAction wanted = {0};
    KernelAction before;
    if (action) {
        wanted = (KernelAction){action->sa_handler, (unsigned)action->sa_flags | SA_RESTORER,
                                __signal_return, action->sa_mask};
    }
    if (KERNEL(SYS_SIGACTION, number, action ? &wanted : NULL, &before, sizeof(sigset_t)) != 0) {
        return -1;
    }
    if (old_action) {
        *old_action = (struct sigaction){
            .sa_handler = before.handler, .sa_mask = before.mask, .sa_flags = (int)before.flags};
    }
    return 0;
}

static int change_mask(int how, const sigset_t* set, sigset_t* old_set) {
    return (int)KERNEL(SYS_SIGPROCMASK, how, set, old_set, sizeof(sigset_t));
}

int sigaction(int number, const struct sigaction* action, struct sigaction* old_action) {
    return exchange_action(number, action, old_action);
}

int sigprocmask(int how, const sigset_t* set, sigset_t* old_set) {
    return change_mask(how, set, old_set);
}

__signal_handler signal(int number, __signal_handler handler) {
    struct sigaction before;
    int result = exchange_action(
        number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, &before);
    return result == 0 ? before.sa_handler : SIG_ERR;
}

int kill(pid_t process, int number) {
    return (int)KERNEL(SYS_KILL, process, number);
}

int killpg(pid_t group, int number) {
    return kill(-group, number);
}

int sigsuspend(const sigset_t* mask) {
    return (int)KERNEL(SYS_SIGSUSPEND, mask, sizeof *mask);
}

int raise(int number) {
    return (int)KERNEL(SYS_KILL, __kernel(SYS_GETPID), number);
}

// It ends the program even if the signal is caught, ignored or blocked.
void abort(void) {
    change_mask(SIG_UNBLOCK, &(sigset_t){1UL << (SIGABRT - 1)}, NULL);
    raise(SIGABRT);
    signal(SIGABRT, SIG_DFL);
    raise(SIGABRT);
    _Exit(127);
}

// 0 if there is no such signal.
static unsigned long bit_of(int number) {
    if (number < 1 || number > HIGHEST_SIGNAL) {
        errno = EINVAL;
        return 0;
    }
    return 1UL << (number - 1);
}

int sigemptyset(sigset_t* set) {
    set->__bits = 0;
    return 0;
}

int sigfillset(sigset_t* set) {
    set->__bits = -1UL;
    return 0;
}

int sigaddset(sigset_t* set, int number) {
    set->__bits |= bit_of(number);
    return bit_of(number) ? 0 : -1;
}

int sigdelset(sigset_t* set, int number) {
    set->__bits &= ~bit_of(number);
    return bit_of(number) ? 0 : -1;
}

int sigismember(const sigset_t* set, int number) {
    return bit_of(number) ? (set->__bits & bit_of(number)) != 0 : -1;
}

struct __jump_state* __note_signal_mask(sigjmp_buf state, int saves_mask) {
    state->__has_mask = saves_mask;
    sigset_t mask;
    change_mask(SIG_BLOCK, NULL, &mask);
    state->__mask = mask.__bits;
    return state;
}

void siglongjmp(sigjmp_buf state, int value) {
    if (state->__has_mask) {
        change_mask(SIG_SETMASK, &(sigset_t){state->__mask}, NULL);
    }
    longjmp(state, value);
}
