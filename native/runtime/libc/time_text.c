// `strftime` and its older kin.

#include "calendar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_FIELD = 64 };

static const char* const weekdays[] = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                       "Thursday", "Friday", "Saturday"};
static const char* const months[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

// What a letter stands for, if it is short for others.
static const char* expansion_of(char letter) {
    static const char letters[] = "cDxFrRTXhekl";
    static const char* const expansions[] = {"%a %b %e %H:%M:%S %Y",
                                             "%m/%d/%y",
                                             "%m/%d/%y",
                                             "%Y-%m-%d",
                                             "%I:%M:%S %p",
                                             "%H:%M",
                                             "%H:%M:%S",
                                             "%H:%M:%S",
                                             "%b",
                                             "%_d",
                                             "%_H",
                                             "%_I"};
    const char* found = strchr(letters, letter);
    return found ? expansions[found - letters] : NULL;
}

static int spell_number(char* field, char letter, const struct tm* parts) {
    time_t year = (time_t)parts->tm_year + FIRST_TM_YEAR;
    int days_since_monday = (parts->tm_wday + 6) % 7;
    // An ISO week belongs to the year of its Thursday.
    time_t thursday = __days_to_month(year, 0) + parts->tm_yday - days_since_monday + 3;
    time_t week_year = __year_of_day(thursday);

    const struct {
        char letter;
        int digits;
        time_t value;
    } numbers[] = {{'Y', 1, year},
                   {'C', 2, __divide_down(year, 100)},
                   {'y', 2, (year % 100 + 100) % 100},
                   {'m', 2, parts->tm_mon + 1},
                   {'d', 2, parts->tm_mday},
                   {'j', 3, parts->tm_yday + 1},
                   {'H', 2, parts->tm_hour},
                   {'I', 2, (parts->tm_hour + 11) % 12 + 1},
                   {'M', 2, parts->tm_min},
                   {'S', 2, parts->tm_sec},
                   {'u', 1, days_since_monday + 1},
                   {'w', 1, parts->tm_wday},
                   {'U', 2, (parts->tm_yday + 7 - parts->tm_wday) / 7},
                   {'W', 2, (parts->tm_yday + 7 - days_since_monday) / 7},
                   {'G', 1, week_year},
                   {'g', 2, week_year % 100},
                   {'V', 2, (thursday - __days_to_month(week_year, 0)) / 7 + 1}};

    for (size_t index = 0; index < sizeof numbers / sizeof numbers[0]; index++) {
        if (numbers[index].letter == letter) {
            return snprintf(field, LONGEST_FIELD, "%0*zd", numbers[index].digits,
                            numbers[index].value);
        }
    }
    return snprintf(field, LONGEST_FIELD, "%%%c", letter);
}

static int spell_field(char* field, char letter, const struct tm* parts) {
    int most_letters = letter == 'a' || letter == 'b' ? 3 : LONGEST_FIELD;
    switch (letter) {
    case 'a':
    case 'A':
        return snprintf(field, LONGEST_FIELD, "%.*s", most_letters,
                        weekdays[(unsigned)parts->tm_wday % 7]);
    case 'b':
    case 'B':
        return snprintf(field, LONGEST_FIELD, "%.*s", most_letters,
                        months[(unsigned)parts->tm_mon % 12]);
    case 's':
        return snprintf(field, LONGEST_FIELD, "%zd", mktime((struct tm[]){*parts}));
    case 'P':
        return snprintf(field, LONGEST_FIELD, "%s", parts->tm_hour < 12 ? "am" : "pm");
    case 'p':
        return snprintf(field, LONGEST_FIELD, "%s", parts->tm_hour < 12 ? "AM" : "PM");
    case 'z':
        return snprintf(field, LONGEST_FIELD, "%c%02ld%02ld", parts->tm_gmtoff < 0 ? '-' : '+',
                        llabs(parts->tm_gmtoff) / 3600, llabs(parts->tm_gmtoff) / 60 % 60);
    case 'Z':
        return snprintf(field, LONGEST_FIELD, "%.20s", parts->tm_zone ? parts->tm_zone : "");
    case 'n':
        return snprintf(field, LONGEST_FIELD, "\n");
    case 't':
        return snprintf(field, LONGEST_FIELD, "\t");
    case '%':
        return snprintf(field, LONGEST_FIELD, "%%");
    default:
        return expansion_of(letter)
                   ? (int)strftime(field, LONGEST_FIELD, expansion_of(letter), parts)
                   : spell_number(field, letter, parts);
    }
}

// `%_d` pads with blanks, `%-d` not at all, and `%0e` with zeros.
static size_t change_padding(char* field, size_t length, char flag) {
    size_t padding = 0;
    while (padding + 1 < length && (field[padding] == '0' || field[padding] == ' ')) {
        field[padding++] = flag == '_' ? ' ' : '0';
    }
    padding = flag == '-' ? padding : 0;
    memmove(field, field + padding, length - padding);
    return length - padding;
}

size_t strftime(char* text, size_t size, const char* format, const struct tm* parts) {
    size_t length = 0;
    for (;; format++) {
        char field[LONGEST_FIELD];
        size_t field_length = 1;
        field[0] = *format;
        if (*format == '%' && format[1]) {
            char flag = strchr("EO_-0", format[1]) && format[2] ? *++format : 'E';
            field_length = (size_t)spell_field(field, *++format, parts);
            field_length = flag == 'E' || flag == 'O' ? field_length
                                                      : change_padding(field, field_length, flag);
        }
        if (field_length > size - length) {
            return 0;
        }
        memcpy(text + length, field, field_length);
        if (!*format) {
            return length;
        }
        length += field_length;
    }
}

char* asctime(const struct tm* parts) {
    static char text[LONGEST_FIELD];
    strftime(text, sizeof text, "%c\n", parts);
    return text;
}

char* ctime(const time_t* moment) {
    struct tm parts;
    return localtime_r(moment, &parts) ? asctime(&parts) : NULL;
}
