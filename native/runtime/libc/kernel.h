// Linux's system calls on x86-64.
//
// The library calls the kernel through these, and never through `write` or the like: ISO C leaves
// those names to the program.

#pragma once

enum {
    SYS_READ = 0,
    SYS_WRITE = 1,
    SYS_CLOSE = 3,
    SYS_FSTAT = 5,
    SYS_POLL = 7,
    SYS_LSEEK = 8,
    SYS_MMAP = 9,
    SYS_MPROTECT = 10,
    SYS_MUNMAP = 11,
    SYS_SIGACTION = 13,
    SYS_SIGPROCMASK = 14,
    SYS_IOCTL = 16,
    SYS_PREAD = 17,
    SYS_PWRITE = 18,
    SYS_MREMAP = 25,
    SYS_DUP = 32,
    SYS_DUP2 = 33,
    SYS_PAUSE = 34,
    SYS_NANOSLEEP = 35,
    SYS_ALARM = 37,
    SYS_GETPID = 39,
    SYS_FORK = 57,
    SYS_EXECVE = 59,
    SYS_WAIT4 = 61,
    SYS_KILL = 62,
    SYS_FCNTL = 72,
    SYS_FSYNC = 74,
    SYS_FDATASYNC = 75,
    SYS_TRUNCATE = 76,
    SYS_FTRUNCATE = 77,
    SYS_GETCWD = 79,
    SYS_CHDIR = 80,
    SYS_FCHMOD = 91,
    SYS_FCHOWN = 93,
    SYS_UMASK = 95,
    SYS_GETRUSAGE = 98,
    SYS_TIMES = 100,
    SYS_GETUID = 102,
    SYS_GETGID = 104,
    SYS_GETEUID = 107,
    SYS_GETEGID = 108,
    SYS_SETPGID = 109,
    SYS_GETPPID = 110,
    SYS_SETSID = 112,
    SYS_SIGSUSPEND = 130,
    SYS_GETDENTS64 = 217,
    SYS_CLOCK_GETTIME = 228,
    SYS_EXIT_GROUP = 231,
    SYS_OPENAT = 257,
    SYS_MKDIRAT = 258,
    SYS_MKNODAT = 259,
    SYS_FCHOWNAT = 260,
    SYS_FSTATAT = 262,
    SYS_UNLINKAT = 263,
    SYS_RENAMEAT = 264,
    SYS_LINKAT = 265,
    SYS_SYMLINKAT = 266,
    SYS_READLINKAT = 267,
    SYS_FCHMODAT = 268,
    SYS_FACCESSAT = 269,
    SYS_UTIMENSAT = 280,
    SYS_PIPE2 = 293,
    SYS_GETRANDOM = 318
};

// The compiler writes this one. A failure is its error number, negated.
long __kernel(long number, ...);

// Turns a failure into -1 and `errno`.
long __checked(long result);

#define KERNEL(...) __checked(__kernel(__VA_ARGS__))

extern char** environ;
