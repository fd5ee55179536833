#define _POSIX_C_SOURCE 200809L

#include "noise.h"

#include <stdlib.h>
#include <time.h>

int main(void) {
    static const char* const zones[] = {
        "UTC0",           "Europe/Berlin",          "Australia/Sydney",
        "Asia/Kathmandu", "EST5EDT,M3.2.0,M11.1.0", "<-03>3"};
    for (int zone = 0; zone < COUNT_OF(zones); zone++) {
        setenv("TZ", zones[zone], 1);
        tzset();
        for (int round = 0; round < 300; round++) {
            time_t moment = (time_t)(noise() % 4000000000) + 400000000;
            char text[200];
            struct tm parts = *localtime(&moment);
            strftime(text, sizeof text,
                     "%c|%A %B %C %D %e %g %G %I %j %p %r %u %U %V %w %W %z %Z %%", &parts);
            parts.tm_mday += 45 - round;
            parts.tm_hour = 12;
            parts.tm_isdst = -1;
            long long later = mktime(&parts);
            printf("%s %lld %d\n", text, later, parts.tm_yday);
            moment = -moment;
            fputs(asctime(gmtime(&moment)), stdout);
        }
    }
    return 0;
}
