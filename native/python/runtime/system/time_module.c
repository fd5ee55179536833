// The clocks of the module `time`.

#include "../numbers/numbers.h"
#include "../text/pieces.h"

#include <errno.h>
#include <math.h>
#include <time.h>

enum { NANOSECONDS_PER_SECOND = 1000000000 };

static int64_t read_nanoseconds(clockid_t source) {
    struct timespec now;
    clock_gettime(source, &now);
    return (int64_t)now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

//: time.time_ns() -> int
int64_t py_time_time_ns(void) {
    return read_nanoseconds(CLOCK_REALTIME);
}

//: time.monotonic_ns() -> int
//: time.perf_counter_ns() -> int
int64_t py_time_monotonic_ns(void) {
    return read_nanoseconds(CLOCK_MONOTONIC);
}

//: time.process_time_ns() -> int
int64_t py_time_process_time_ns(void) {
    return read_nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
}

//: time.time() -> float
double py_time_time(void) {
    return (double)py_time_time_ns() / NANOSECONDS_PER_SECOND;
}

//: time.monotonic() -> float
//: time.perf_counter() -> float
double py_time_monotonic(void) {
    return (double)py_time_monotonic_ns() / NANOSECONDS_PER_SECOND;
}

//: time.process_time() -> float
double py_time_process_time(void) {
    return (double)py_time_process_time_ns() / NANOSECONDS_PER_SECOND;
}

//: time.sleep(seconds, /) -> None
void py_time_sleep(Value seconds) {
    double length = py_is_float(seconds) ? py_double(seconds) : (double)py_clamped_index(seconds);
    if (isnan(length)) {
        py_fail(&py_value_error, "Invalid value NaN (not a number)");
    }
    double nanoseconds = ceil(fabs(length) * NANOSECONDS_PER_SECOND);
    if (nanoseconds >= 0x1p63) {
        py_fail(&py_overflow_error, "timestamp too large to convert to C _PyTime_t");
    }
    if (length < 0) {
        py_fail(&py_value_error, "sleep length must be non-negative");
    }
    struct timespec left = {.tv_sec = (int64_t)nanoseconds / NANOSECONDS_PER_SECOND,
                            .tv_nsec = (long)((int64_t)nanoseconds % NANOSECONDS_PER_SECOND)};
    while (nanosleep(&left, &left) < 0 && errno == EINTR) {
    }
}
