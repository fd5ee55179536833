#pragma once

#include <stdbool.h>
#include <time.h>

enum { SECONDS_PER_DAY = 86400, FIRST_TM_YEAR = 1900 };

typedef struct {
    time_t offset; // Seconds east of Greenwich.
    bool is_summer;
    const char* name;
} Zone;

// Since 1 January 1970. `month` counts from 0, and may lie outside the year.
time_t __days_to_month(time_t year, time_t month);
time_t __year_of_day(time_t day);
int __weekday_of_day(time_t day);
time_t __divide_down(time_t dividend, time_t divisor);

Zone __zone_at(time_t moment);
