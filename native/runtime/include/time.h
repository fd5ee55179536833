#pragma once

#include <bits/types.h>

#define CLOCKS_PER_SEC ((clock_t)1000000)
#define TIME_UTC 1
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2

struct tm {
    int tm_sec;
    int tm_min;
    int tm_hour;
    int tm_mday;
    int tm_mon;
    int tm_year;
    int tm_wday;
    int tm_yday;
    int tm_isdst;
    long tm_gmtoff;
    const char* tm_zone;
};

clock_t clock(void);
time_t time(time_t* now);
double difftime(time_t later, time_t earlier);
int timespec_get(struct timespec* now, int base);
int clock_gettime(clockid_t clock, struct timespec* now);
int nanosleep(const struct timespec* duration, struct timespec* left);

struct tm* gmtime(const time_t* moment);
struct tm* gmtime_r(const time_t* moment, struct tm* parts);
struct tm* localtime(const time_t* moment);
struct tm* localtime_r(const time_t* moment, struct tm* parts);
time_t mktime(struct tm* parts);
time_t timegm(struct tm* parts);
void tzset(void);

char* asctime(const struct tm* parts);
char* ctime(const time_t* moment);
size_t strftime(char* text, size_t size, const char* format, const struct tm* parts);
