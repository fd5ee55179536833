// What the headers need of <sys/types.h>.

#pragma once

#include <stddef.h>

typedef __INTPTR_TYPE__ ssize_t;
typedef __INTPTR_TYPE__ off_t;
typedef __INTPTR_TYPE__ time_t;
typedef __INTPTR_TYPE__ clock_t;
typedef long suseconds_t;
typedef __INTPTR_TYPE__ blkcnt_t;
typedef int clockid_t;
typedef int pid_t;
typedef unsigned useconds_t;
typedef unsigned uid_t;
typedef unsigned gid_t;
typedef unsigned mode_t;
typedef __UINTPTR_TYPE__ dev_t;
typedef __UINTPTR_TYPE__ ino_t;

#ifdef __aarch64__
typedef int blksize_t;
typedef unsigned nlink_t;
#else
typedef long blksize_t;
typedef unsigned long nlink_t;
#endif

struct timespec {
    time_t tv_sec;
    long tv_nsec;
};
