// Between seconds since 1970 and dates.

#include "calendar.h"

#include <errno.h>
#include <limits.h>

static const Zone greenwich = {0, false, "GMT"};
static struct tm shared_parts;

time_t __divide_down(time_t dividend, time_t divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

static time_t leap_years_before(time_t year) {
    return __divide_down(year - 1, 4) - __divide_down(year - 1, 100) + __divide_down(year - 1, 400);
}

time_t __days_to_month(time_t year, time_t month) {
    static const short days_before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    year += __divide_down(month, 12);
    month -= 12 * __divide_down(month, 12);
    return 365 * (year - 1970) + leap_years_before(year + (month >= 2)) - leap_years_before(1970) +
           days_before[month];
}

time_t __year_of_day(time_t day) {
    enum { DAYS_IN_400_YEARS = 146097 };

    time_t year = 1971 + __divide_down(day * 400, DAYS_IN_400_YEARS);
    while (__days_to_month(year, 0) > day) {
        year--;
    }
    return year;
}

int __weekday_of_day(time_t day) {
    enum { THURSDAY = 4 };

    return (int)((day % 7 + 7 + THURSDAY) % 7);
}

static struct tm* take_apart(time_t moment, Zone zone, struct tm* parts) {
    time_t day = __divide_down(moment + zone.offset, SECONDS_PER_DAY);
    int second = (int)(moment + zone.offset - day * SECONDS_PER_DAY);
    time_t year = __year_of_day(day);
    if (year - FIRST_TM_YEAR > INT_MAX || year - FIRST_TM_YEAR < INT_MIN) {
        errno = EOVERFLOW;
        return NULL;
    }
    int month = 11;
    while (__days_to_month(year, month) > day) {
        month--;
    }
    *parts = (struct tm){.tm_sec = second % 60,
                         .tm_min = second / 60 % 60,
                         .tm_hour = second / 3600,
                         .tm_mday = (int)(day - __days_to_month(year, month)) + 1,
                         .tm_mon = month,
                         .tm_year = (int)(year - FIRST_TM_YEAR),
                         .tm_wday = __weekday_of_day(day),
                         .tm_yday = (int)(day - __days_to_month(year, 0)),
                         .tm_isdst = zone.is_summer,
                         .tm_gmtoff = zone.offset,
                         .tm_zone = zone.name};
    return parts;
}

struct tm* gmtime_r(const time_t* moment, struct tm* parts) {
    return take_apart(*moment, greenwich, parts);
}

struct tm* localtime_r(const time_t* moment, struct tm* parts) {
    return take_apart(*moment, __zone_at(*moment), parts);
}

struct tm* gmtime(const time_t* moment) {
    return gmtime_r(moment, &shared_parts);
}

struct tm* localtime(const time_t* moment) {
    return localtime_r(moment, &shared_parts);
}

static time_t seconds_on_the_wall(const struct tm* parts) {
    time_t day =
        __days_to_month((time_t)parts->tm_year + FIRST_TM_YEAR, parts->tm_mon) + parts->tm_mday - 1;
    return day * SECONDS_PER_DAY + parts->tm_hour * 3600LL + parts->tm_min * 60LL + parts->tm_sec;
}

time_t timegm(struct tm* parts) {
    time_t moment = seconds_on_the_wall(parts);
    return gmtime_r(&moment, parts) ? moment : -1;
}

// The zone depends on the moment that is sought, so it is guessed from a day earlier and checked.
// If `tm_isdst` says the other season, the offset of a month nearby that has it is used.
time_t mktime(struct tm* parts) {
    time_t wall = seconds_on_the_wall(parts);
    Zone zone = __zone_at(wall - SECONDS_PER_DAY);
    Zone later = __zone_at(wall - zone.offset);
    if (__zone_at(wall - later.offset).offset == later.offset) {
        zone = later;
    }
    for (time_t months = -6;
         parts->tm_isdst >= 0 && zone.is_summer != (parts->tm_isdst > 0) && months <= 6; months++) {
        Zone nearby = __zone_at(wall + months * 30 * SECONDS_PER_DAY);
        zone = nearby.is_summer == (parts->tm_isdst > 0) ? nearby : zone;
    }
    time_t moment = wall - zone.offset;
    return localtime_r(&moment, parts) ? moment : -1;
}
