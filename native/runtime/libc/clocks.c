#include "system.h"

#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static struct timespec now_on(clockid_t clock) {
    struct timespec now = {0};
    __system_clock(clock, &now);
    return now;
}

int clock_gettime(clockid_t clock, struct timespec* now) {
    return (int)__checked(__system_clock(clock, now));
}

clock_t clock(void) {
    struct timespec used = now_on(CLOCK_PROCESS_CPUTIME_ID);
    return used.tv_sec * CLOCKS_PER_SEC + used.tv_nsec / 1000;
}

time_t time(time_t* now) {
    time_t seconds = now_on(CLOCK_REALTIME).tv_sec;
    if (now) {
        *now = seconds;
    }
    return seconds;
}

int timespec_get(struct timespec* now, int base) {
    *now = now_on(CLOCK_REALTIME);
    return base == TIME_UTC ? base : 0;
}

int gettimeofday(struct timeval* now, void* zone) {
    (void)zone;
    struct timespec exact = now_on(CLOCK_REALTIME);
    *now = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
    return 0;
}

double difftime(time_t later, time_t earlier) {
    return (double)later - (double)earlier;
}

int nanosleep(const struct timespec* duration, struct timespec* left) {
    return (int)__checked(__system_sleep(duration, left));
}

int usleep(unsigned microseconds) {
    return nanosleep(&(struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000L},
                     NULL);
}

unsigned sleep(unsigned seconds) {
    struct timespec left = {seconds, 0};
    return nanosleep(&left, &left) == 0 ? 0 : (unsigned)left.tv_sec;
}
