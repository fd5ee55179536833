// `scanf` and its kin. A number's characters are gathered, and then read as `strtol` or `strtod`
// would.

#include "conversion_size.h"
#include "file.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 1200 };

typedef struct {
    FILE* file; // Or else:
    const unsigned char* text;
    long long count;
    long width_left; // In the current field.
    bool has_ended;
    char number[LONGEST_NUMBER + 1];
    int length;
} Scanner;

static int peek(Scanner* scanner) {
    if (scanner->width_left == 0) {
        return EOF;
    }
    int character =
        scanner->file ? ungetc(fgetc(scanner->file), scanner->file) : scanner->text[scanner->count];
    scanner->has_ended = character == (scanner->file ? EOF : 0);
    return scanner->has_ended ? EOF : character;
}

static char take(Scanner* scanner) {
    scanner->width_left--;
    scanner->count++;
    return (char)(scanner->file ? fgetc(scanner->file) : scanner->text[scanner->count - 1]);
}

static void skip_blanks(Scanner* scanner) {
    while (isspace(peek(scanner))) {
        take(scanner);
    }
}

// Letters match in either case.
static bool gather(Scanner* scanner, const char* allowed) {
    int character = peek(scanner);
    if (character <= 0 || !strchr(allowed, tolower(character)) ||
        scanner->length == LONGEST_NUMBER) {
        return false;
    }
    scanner->number[scanner->length++] = take(scanner);
    scanner->number[scanner->length] = '\0';
    return true;
}

static bool gather_digits(Scanner* scanner, int base) {
    const char* digits = &"fedcba9876543210"[16 - base];
    int length = scanner->length;
    while (gather(scanner, digits)) {
    }
    return scanner->length > length;
}

static bool scan_integer(Scanner* scanner, char letter, void* target, int size) {
    int base = strchr("xXp", letter) ? 16 : 10;
    gather(scanner, "+-");
    bool starts_with_zero = gather(scanner, "0");
    if (starts_with_zero && (letter == 'i' || base == 16) && gather(scanner, "x")) {
        base = 16;
    } else if (letter == 'o' || (letter == 'i' && starts_with_zero)) {
        base = 8;
    }
    if (!gather_digits(scanner, base) && !starts_with_zero) {
        return false;
    }
    unsigned long long bits = letter == 'd' || letter == 'i'
                                  ? (unsigned long long)strtoll(scanner->number, NULL, base)
                                  : strtoull(scanner->number, NULL, base);
    if (target) {
        memcpy(target, &bits, letter == 'p' ? sizeof bits : (size_t)size);
    }
    return true;
}

static void gather_float(Scanner* scanner) {
    gather(scanner, "+-");
    const char* word = tolower(peek(scanner)) == 'i' ? "infinity" : "nan";
    if (tolower(peek(scanner)) == *word) {
        while (*word && gather(scanner, (char[]){*word, '\0'})) {
            word++;
        }
        return;
    }
    bool has_digit = gather(scanner, "0");
    int base = has_digit && gather(scanner, "x") ? 16 : 10;
    has_digit |= gather_digits(scanner, base);
    has_digit |= gather(scanner, ".") && gather_digits(scanner, base);
    if (has_digit && gather(scanner, base == 16 ? "p" : "e")) {
        gather(scanner, "+-");
        gather_digits(scanner, 10);
    }
}

static bool scan_float(Scanner* scanner, void* target, ConversionSize size) {
    gather_float(scanner);
    char* end;
    long double widest = strtold(scanner->number, &end);
    if (end == scanner->number) {
        return false;
    }
    if (target && size.is_long_double) {
        *(long double*)target = widest;
    } else if (target && size.is_long) {
        *(double*)target = strtod(scanner->number, NULL);
    } else if (target) {
        *(float*)target = strtof(scanner->number, NULL);
    }
    return true;
}

// set = "[" "^"? "]"? (character ("-" character)?)* "]"
// Returns where it ends.
static const char* read_set(const char* format, bool* is_allowed) {
    bool is_inverted = format[1] == '^';
    memset(is_allowed, is_inverted, UCHAR_MAX + 1);
    const unsigned char* first = (const unsigned char*)format + 1 + is_inverted;
    const unsigned char* place = first;
    for (; *place && (*place != ']' || place == first); place++) {
        bool is_range = *place == '-' && place != first && place[1] && place[1] != ']';
        for (int character = is_range ? place[-1] : *place; character <= place[is_range];
             character++) {
            is_allowed[character] = !is_inverted;
        }
    }
    return (const char*)place - !*place;
}

typedef struct {
    char* text; // Null if it is not wanted.
    bool is_wide;
    bool grows; // For `%ms`.
} TextTarget;

static bool store_character(TextTarget* target, long index, char character) {
    size_t size = target->is_wide ? sizeof(wchar_t) : 1;
    if (target->grows) {
        target->text = realloc(target->text, ((size_t)index + 1) * size);
    }
    if (target->text) {
        memcpy(target->text + (size_t)index * size, &(wchar_t){(unsigned char)character}, size);
    }
    return target->text || !target->grows;
}

static bool scan_text(Scanner* scanner, const char** format, TextTarget* target) {
    char letter = **format;
    bool is_allowed[UCHAR_MAX + 1];
    for (int character = 0; character <= UCHAR_MAX; character++) {
        is_allowed[character] = letter == 'c' || !isspace(character);
    }
    if (letter == '[') {
        *format = read_set(*format, is_allowed);
    }
    long length = 0;
    for (; peek(scanner) != EOF && is_allowed[peek(scanner)]; length++) {
        if (!store_character(target, length, take(scanner))) {
            return false;
        }
    }
    return length > 0 && (letter == 'c' || store_character(target, length, '\0'));
}

// conversion = "%" "*"? width? "m"? size? letter
// Leaves `format` on its last character. Returns how many items it stored, or -1 if it failed.
static int scan_conversion(Scanner* scanner, const char** format, va_list* arguments) {
    bool is_skipped = *++*format == '*';
    *format += is_skipped;
    long width = isdigit(**format) ? strtol(*format, (char**)format, 10) : 0;
    bool allocates = **format == 'm';
    *format += allocates;
    ConversionSize size = read_size(format);
    char letter = **format;
    void* target = is_skipped || !letter ? NULL : va_arg(*arguments, void*);
    if (letter == 'n' && target) {
        memcpy(target, &scanner->count, (size_t)size.of_integer);
    }
    if (letter == 'n' || !letter) {
        return letter ? 0 : -1;
    }
    if (letter != 'c' && letter != '[') {
        skip_blanks(scanner);
    }
    scanner->width_left = width > 0 || letter == 'c' ? width + (width == 0) : LONG_MAX;
    scanner->number[0] = '\0';
    bool has_matched = false;
    if (strchr("sc[", letter)) {
        TextTarget text = {allocates ? NULL : target, size.is_long, allocates && target};
        has_matched = scan_text(scanner, format, &text);
        if (text.grows) {
            *(char**)target = text.text;
        }
    } else if (strchr("diuoxXp", letter)) {
        has_matched = scan_integer(scanner, letter, target, size.of_integer);
    } else if (strchr("fgeaFGEA", letter)) {
        has_matched = scan_float(scanner, target, size);
    }
    return has_matched ? !is_skipped : -1;
}

static int scan(FILE* file, const char* text, const char* format, va_list given) {
    Scanner scanner;
    scanner.file = file;
    scanner.text = (const unsigned char*)text;
    scanner.count = 0;
    scanner.has_ended = false;
    va_list arguments;
    va_copy(arguments, given);
    int total = 0;
    int stored = 0;
    for (; stored >= 0 && *format; format++) {
        scanner.width_left = LONG_MAX;
        scanner.length = 0;
        stored = 0;
        if (*format == '%' && format[1] != '%') {
            stored = scan_conversion(&scanner, &format, &arguments);
            total += stored > 0;
            continue;
        }
        if (isspace(*format) || *format == '%') {
            skip_blanks(&scanner);
            format += *format == '%';
        }
        if (peek(&scanner) == (unsigned char)*format) {
            take(&scanner);
        } else if (!isspace(*format)) {
            stored = -1;
        }
    }
    va_end(arguments);
    return total == 0 && stored < 0 && scanner.has_ended && scanner.length == 0 ? EOF : total;
}

int vfscanf(FILE* file, const char* format, va_list arguments) {
    return scan(file, NULL, format, arguments);
}

int vsscanf(const char* text, const char* format, va_list arguments) {
    return scan(NULL, text, format, arguments);
}

int vscanf(const char* format, va_list arguments) {
    return scan(stdin, NULL, format, arguments);
}

int scanf(const char* format, ...) {
    RETURN_WITH_ARGUMENTS(format, vscanf(format, arguments));
}

int fscanf(FILE* file, const char* format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfscanf(file, format, arguments));
}

int sscanf(const char* text, const char* format, ...) {
    RETURN_WITH_ARGUMENTS(format, vsscanf(text, format, arguments));
}
