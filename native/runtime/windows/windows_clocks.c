// system.h's clocks, on Windows.

#include "windows_system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { NANOSECONDS = 1000000000 };

static struct timespec steady_time(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    LONGLONG rest = count.QuadPart % per_second.QuadPart;
    return (struct timespec){count.QuadPart / per_second.QuadPart,
                             (long)(rest * NANOSECONDS / per_second.QuadPart)};
}

static struct timespec processor_time(void) {
    FILETIME times[4];
    GetProcessTimes(GetCurrentProcess(), &times[0], &times[1], &times[2], &times[3]);
    struct timespec in_kernel = duration_of(times[2]);
    struct timespec in_program = duration_of(times[3]);
    long nanoseconds = in_kernel.tv_nsec + in_program.tv_nsec;
    return (struct timespec){in_kernel.tv_sec + in_program.tv_sec + nanoseconds / NANOSECONDS,
                             nanoseconds % NANOSECONDS};
}

int __system_clock(clockid_t clock, struct timespec* now) {
    if (clock == CLOCK_REALTIME) {
        FILETIME moment;
        GetSystemTimePreciseAsFileTime(&moment);
        *now = moment_of(moment);
    } else if (clock == CLOCK_MONOTONIC || clock == CLOCK_PROCESS_CPUTIME_ID) {
        *now = clock == CLOCK_MONOTONIC ? steady_time() : processor_time();
    } else {
        return -EINVAL;
    }
    return 0;
}

int __system_sleep(const struct timespec* duration, struct timespec* left) {
    (void)left;
    time_t milliseconds = duration->tv_sec * 1000 + (duration->tv_nsec + 999999) / 1000000;
    Sleep(milliseconds < INFINITE ? (DWORD)milliseconds : INFINITE);
    return 0;
}

static char* spell_zone(char* text, const char* name, long minutes_west) {
    return text + sprintf(text, "%s%s%ld:%02ld", name, minutes_west < 0 ? "-" : "",
                          labs(minutes_west) / 60, labs(minutes_west) % 60);
}

// In such a date, `wDay` is the week of the month.
static char* spell_change(char* text, SYSTEMTIME date) {
    return text + sprintf(text, ",M%d.%d.%d/%d:%02d", date.wMonth, date.wDay, date.wDayOfWeek,
                          date.wHour, date.wMinute);
}

// This year's rule stands for all years.
const char* __system_time_zone(void) {
    static char rule[160];
    TIME_ZONE_INFORMATION zone = {0};
    GetTimeZoneInformation(&zone);
    char* end = spell_zone(rule, "STD", zone.Bias + zone.StandardBias);
    if (zone.DaylightDate.wMonth != 0) {
        end = spell_zone(end, "DST", zone.Bias + zone.DaylightBias);
        spell_change(spell_change(end, zone.DaylightDate), zone.StandardDate);
    }
    return rule;
}

// It only makes names of temporary files, in a folder that is the user's own.
void __system_random(void* bytes, size_t size) {
    static unsigned long long state;
    state += (unsigned long long)steady_time().tv_nsec + GetCurrentProcessId();
    for (unsigned char* byte = bytes; size > 0; size--) {
        state = state * 6364136223846793005U + 1;
        *byte++ = (unsigned char)(state >> 56);
    }
}
