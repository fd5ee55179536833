// What the headers need of <sys/types.h>.

#pragma once

#include <stddef.h>

typedef long ssize_t;
typedef long off_t;
typedef long time_t;
typedef long clock_t;
typedef long suseconds_t;
typedef long blksize_t;
typedef long blkcnt_t;
typedef int clockid_t;
typedef int pid_t;
typedef unsigned useconds_t;
typedef unsigned uid_t;
typedef unsigned gid_t;
typedef unsigned mode_t;
typedef unsigned long dev_t;
typedef unsigned long ino_t;
typedef unsigned long nlink_t;

struct timespec {
    time_t tv_sec;
    long tv_nsec;
};
