#pragma once

#include <stdbool.h>
#include <time.h>

enum { SECONDS_PER_DAY = 86400, FIRST_TM_YEAR = 1900 };

typedef struct {
    long offset; // Seconds east of Greenwich.
    bool is_summer;
    const char* name;
} Zone;

// Since 1 January 1970. `month` counts from 0, and may lie outside the year.
long __days_to_month(long year, long month);
long __year_of_day(long day);
int __weekday_of_day(long day);
long __divide_down(long dividend, long divisor);

Zone __zone_at(time_t moment);
