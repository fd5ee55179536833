#pragma once

#include <bits/types.h>

struct timeval {
    time_t tv_sec;
    suseconds_t tv_usec;
};

int gettimeofday(struct timeval* now, void* zone);
int utimes(const char* path, const struct timeval times[2]);
