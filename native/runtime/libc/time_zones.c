// The local time zone: from a TZif file (RFC 8536) named by TZ, or else the system's; or from a
// POSIX rule such as "CET-1CEST,M3.5.0,M10.5.0/3", in TZ itself or at that file's end.

#include "calendar.h"
#include "system.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 44, TYPE_SIZE = 6, LONGEST_NAME = 15, LARGEST_FILE = 16384 };

static char setting[256] = "\n"; // What TZ was when the rest was read. No TZ can be this.
static unsigned char file_bytes[LARGEST_FILE + 1];
static const unsigned char*
    moments; // 8 bytes each, then a byte each for the type that starts there.
static const unsigned char* types;
static const char* type_names;
static time_t moment_count;
static const char* rule;

static time_t big_endian(const unsigned char* bytes, int width) {
    size_t value = bytes[0] & 0x80 ? (size_t)-1 : 0;
    for (int index = 0; index < width; index++) {
        value = value << 8 | bytes[index];
    }
    return (time_t)value;
}

static time_t count_in(const unsigned char* header, int which) {
    return big_endian(header + 20 + 4LL * which, 4) & 0xFFFF;
}

static time_t size_of_part(const unsigned char* header, int time_size) {
    return HEADER_SIZE + count_in(header, 0) + count_in(header, 1) +
           count_in(header, 2) * (time_size + 4) + count_in(header, 3) * (time_size + 1) +
           count_in(header, 4) * TYPE_SIZE + count_in(header, 5);
}

// It has everything twice; the second part has 64-bit times.
static bool read_zone_file(const char* name) {
    char path[300];
    snprintf(path, sizeof path, "%s%s", *name == '/' ? "" : "/usr/share/zoneinfo/", name);
    FILE* file = fopen(path, "rb");
    time_t size = file ? (time_t)fread(file_bytes, 1, LARGEST_FILE, file) : 0;
    if (file) {
        fclose(file);
    }
    file_bytes[size] = '\0';
    time_t second = size_of_part(file_bytes, 4);
    if (memcmp(file_bytes, "TZif", 4) != 0 || second + HEADER_SIZE > size ||
        second + size_of_part(file_bytes + second, 8) >= size) {
        return false;
    }
    const unsigned char* header = file_bytes + second;
    moment_count = count_in(header, 3);
    moments = header + HEADER_SIZE;
    types = moments + 9 * moment_count;
    type_names = (const char*)types + count_in(header, 4) * TYPE_SIZE;
    rule = (const char*)header + size_of_part(header, 8) + 1;
    return true;
}

static void read_setting(void) {
    const char* wanted = getenv("TZ") ? getenv("TZ") : __system_time_zone();
    wanted += *wanted == ':';
    if (strcmp(wanted, setting) == 0) {
        return;
    }
    int error_before = errno;
    snprintf(setting, sizeof setting, "%s", wanted);
    if (!read_zone_file(setting)) {
        moment_count = 0;
        rule = isalpha(*setting) || *setting == '<' ? setting : "UTC0";
    }
    errno = error_before;
}

void tzset(void) {
    read_setting();
}

// name = letters | "<" anything ">"
static const char* read_name(const char** text, char* name) {
    bool is_enclosed = **text == '<';
    const char* start = *text + is_enclosed;
    int length = 0;
    while (start[length] && (is_enclosed ? start[length] != '>' : isalpha(start[length]))) {
        length++;
    }
    snprintf(name, LONGEST_NAME + 1, "%.*s", length, start);
    *text = start + length + (start[length] == '>');
    return name;
}

static time_t read_number(const char** text) {
    return strtol(*text, (char**)text, 10);
}

// duration = sign? hours (":" minutes (":" seconds)?)?
static time_t read_duration(const char** text) {
    bool is_negative = **text == '-';
    time_t seconds = llabs(read_number(text)) * 3600;
    for (time_t unit = 60; unit > 0 && **text == ':'; unit /= 60) {
        ++*text;
        seconds += read_number(text) * unit;
    }
    return is_negative ? -seconds : seconds;
}

// change = "," ("M" month "." week "." weekday | "J" day | day) ("/" duration)?
// Returns when it is on the wall clock.
static time_t read_change(const char** text, time_t year) {
    char form = (*text)[**text == ','];
    *text += (**text == ',') + (form == 'M' || form == 'J');
    time_t number = read_number(text);
    time_t day = __days_to_month(year, 0) + number;
    if (form == 'J') {
        day = number < 60 ? day - 1 : __days_to_month(year, 2) + number - 60;
    } else if (form == 'M') {
        *text += **text == '.';
        time_t week = read_number(text);
        *text += **text == '.';
        time_t first = __days_to_month(year, number - 1);
        day = first + (read_number(text) + 7 - __weekday_of_day(first)) % 7 + 7 * (week - 1);
        day -= day >= __days_to_month(year, number) ? 7 : 0;
    }
    bool has_time = **text == '/';
    *text += has_time;
    return day * SECONDS_PER_DAY + (has_time ? read_duration(text) : 2 * 3600LL);
}

// rule = name duration (name duration? change change)?
static Zone zone_by_rule(time_t moment) {
    static char names[2][LONGEST_NAME + 1];
    const char* text = rule;
    Zone winter = {.name = read_name(&text, names[0])};
    winter.offset = -read_duration(&text);
    Zone summer = {winter.offset + 3600, true, read_name(&text, names[1])};
    if (!*summer.name) {
        return winter;
    }
    if (isdigit(*text) || *text == '-' || *text == '+') {
        summer.offset = -read_duration(&text);
    }
    text = *text == ',' ? text : ",M3.2.0,M11.1.0";
    time_t year = __year_of_day(__divide_down(moment + winter.offset, SECONDS_PER_DAY));
    time_t start = read_change(&text, year) - winter.offset;
    time_t end = read_change(&text, year) - summer.offset;
    bool is_summer =
        start < end ? moment >= start && moment < end : moment >= start || moment < end;
    return is_summer ? summer : winter;
}

Zone __zone_at(time_t moment) {
    read_setting();
    time_t passed = 0;
    while (passed < moment_count && big_endian(moments + 8 * passed, 8) <= moment) {
        passed++;
    }
    if (passed == moment_count) {
        return zone_by_rule(moment);
    }
    const unsigned char* type =
        types + (time_t)TYPE_SIZE * (passed == 0 ? 0 : moments[8 * moment_count + passed - 1]);
    return (Zone){big_endian(type, 4), type[4] != 0, type_names + type[5]};
}
