#pragma once

#include <bits/types.h>

#define SIGHUP 1
#define SIGINT 2
#define SIGQUIT 3
#define SIGILL 4
#define SIGTRAP 5
#define SIGABRT 6
#define SIGFPE 8
#define SIGKILL 9
#define SIGSEGV 11
#define SIGPIPE 13
#define SIGALRM 14
#define SIGTERM 15
#define SIGTTIN 21
#define SIGTTOU 22
#define SIGVTALRM 26
#define SIGWINCH 28

#ifdef __APPLE__
#define SIGBUS 10
#define SIGSTOP 17
#define SIGTSTP 18
#define SIGCONT 19
#define SIGCHLD 20
#define SIGUSR1 30
#define SIGUSR2 31
#define NSIG 32
#else
#define SIGBUS 7
#define SIGUSR1 10
#define SIGUSR2 12
#define SIGCHLD 17
#define SIGCONT 18
#define SIGSTOP 19
#define SIGTSTP 20
#define NSIG 65
#endif

typedef void (*__signal_handler)(int);
#define SIG_DFL ((__signal_handler)0)
#define SIG_IGN ((__signal_handler)1)
#define SIG_ERR ((__signal_handler)-1)

#define SIG_BLOCK 0
#define SIG_UNBLOCK 1
#define SIG_SETMASK 2

#define SA_NOCLDSTOP 1
#define SA_SIGINFO 4
#define SA_RESTART 0x10000000
#define SA_NODEFER 0x40000000
#define SA_RESETHAND 0x80000000

typedef int sig_atomic_t;

typedef struct {
    unsigned long __bits;
} sigset_t;

typedef struct {
    int si_signo;
    int si_errno;
    int si_code;

    union {
        void* si_addr;
        pid_t si_pid;
        long __room[14];
    };
} siginfo_t;

struct sigaction {
    union {
        __signal_handler sa_handler;
        void (*sa_sigaction)(int, siginfo_t*, void*);
    };

    sigset_t sa_mask;
    int sa_flags;
};

__signal_handler signal(int number, __signal_handler handler);
int raise(int number);

#include <bits/features.h>
#ifdef __WITH_POSIX
int sigsuspend(const sigset_t* mask);
int killpg(pid_t group, int number);
int kill(pid_t process, int number);
int sigaction(int number, const struct sigaction* action, struct sigaction* old_action);
int sigprocmask(int how, const sigset_t* set, sigset_t* old_set);
int sigemptyset(sigset_t* set);
int sigfillset(sigset_t* set);
int sigaddset(sigset_t* set, int number);
int sigdelset(sigset_t* set, int number);
int sigismember(const sigset_t* set, int number);
#endif
