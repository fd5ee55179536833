// `printf` and its kin.

#include "printing.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

void __put(Sink* sink, const char* bytes, size_t size) {
    if (sink->file && size > 0) {
        sink->has_failed |= !__write_piece(sink->file, bytes, size);
    } else if (sink->count < sink->capacity) {
        size_t room = sink->capacity - sink->count;
        memcpy(sink->text + sink->count, bytes, size < room ? size : room);
    }
    sink->count += size;
}

void __put_repeated(Sink* sink, char byte, long count) {
    for (; count > 0; count--) {
        __put(sink, &byte, 1);
    }
}

void __start_field(Sink* sink, const Conversion* conversion, const char* prefix, long length) {
    long padding =
        conversion->is_left_aligned ? 0 : conversion->width - length - (long)strlen(prefix);
    __put_repeated(sink, ' ', conversion->is_zero_padded ? 0 : padding);
    __put(sink, prefix, strlen(prefix));
    __put_repeated(sink, '0', conversion->is_zero_padded ? padding : 0);
}

void __end_field(Sink* sink, const Conversion* conversion, const char* prefix, long length) {
    __put_repeated(sink, ' ',
                   conversion->is_left_aligned ? conversion->width - length - (long)strlen(prefix)
                                               : 0);
}

// `step` is the size of a character. Of a wide one, only ASCII can be printed.
static void print_text(Sink* sink, Conversion conversion, const char* text, long length,
                       long step) {
    conversion.is_zero_padded = false;
    __start_field(sink, &conversion, "", length);
    __put(sink, text, step == 1 ? (size_t)length : 0);
    for (long index = 0; step > 1 && index < length; index++) {
        sink->has_failed |= ((const unsigned*)text)[index] > 127;
        __put(sink, text + index * step, 1);
    }
    __end_field(sink, &conversion, "", length);
}

static void print_string(Sink* sink, Conversion conversion, const char* text) {
    bool is_wide = text && conversion.size.is_long;
    text = text ? text : "(null)";
    long length = 0;
    while (length != conversion.precision &&
           (is_wide ? ((const wchar_t*)text)[length] : text[length]) != 0) {
        length++;
    }
    print_text(sink, conversion, text, length, is_wide ? sizeof(wchar_t) : 1);
}

static void print_magnitude(Sink* sink, Conversion conversion, const char* prefix,
                            unsigned long long magnitude) {
    const char* letters = conversion.letter == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
    int bits_per_digit = conversion.letter == 'o' ? 3 : 4;
    bool is_decimal =
        conversion.letter == 'd' || conversion.letter == 'i' || conversion.letter == 'u';
    char digits[24];
    long count = 0;
    for (; magnitude != 0; magnitude = is_decimal ? magnitude / 10 : magnitude >> bits_per_digit) {
        digits[sizeof digits - ++count] =
            letters[is_decimal ? magnitude % 10 : magnitude & ((1U << bits_per_digit) - 1)];
    }
    long length = conversion.precision < 0 ? 1 : conversion.precision;
    if (length <= count) {
        length = count + (conversion.letter == 'o' && conversion.is_alternative);
    }
    conversion.is_zero_padded &= conversion.precision < 0;
    __start_field(sink, &conversion, prefix, length);
    __put_repeated(sink, '0', length - count);
    __put(sink, digits + sizeof digits - count, (size_t)count);
    __end_field(sink, &conversion, prefix, length);
}

static void print_integer(Sink* sink, Conversion conversion, va_list* arguments) {
    unsigned long long bits = conversion.size.of_integer == 8
                                  ? va_arg(*arguments, unsigned long long)
                                  : va_arg(*arguments, unsigned);
    int spare_bits = conversion.size.of_integer == 8 ? 0 : 64 - 8 * conversion.size.of_integer;
    bits <<= spare_bits;
    if (conversion.letter == 'd' || conversion.letter == 'i') {
        long long number = (long long)bits >> spare_bits;
        bits = (unsigned long long)number;
        print_magnitude(sink, conversion, number < 0 ? "-" : conversion.positive_sign,
                        number < 0 ? -bits : bits);
        return;
    }
    bool has_prefix = conversion.is_alternative && bits != 0 &&
                      (conversion.letter == 'x' || conversion.letter == 'X');
    char prefix[] = {has_prefix ? '0' : '\0', conversion.letter, '\0'};
    print_magnitude(sink, conversion, prefix, bits >> spare_bits);
}

static void print_pointer(Sink* sink, Conversion conversion, const void* pointer) {
    if (pointer) {
        print_magnitude(sink, conversion, "0x", (size_t)pointer);
    } else {
        print_text(sink, conversion, "(nil)", 5, 1);
    }
}

static void print_argument(Sink* sink, Conversion conversion, va_list* arguments) {
    char letter = conversion.letter;
    if (letter == 's') {
        print_string(sink, conversion, va_arg(*arguments, const char*));
    } else if (strchr("diuxXo", letter)) {
        print_integer(sink, conversion, arguments);
    } else if (strchr("fgeaFGEA", letter)) {
        __print_float(sink, conversion,
                      conversion.size.is_long_double ? va_arg(*arguments, long double)
                                                     : va_arg(*arguments, double));
    } else if (letter == 'c') {
        print_text(sink, conversion, &(char){(char)va_arg(*arguments, int)}, 1, 1);
    } else if (letter == 'p') {
        print_pointer(sink, conversion, va_arg(*arguments, void*));
    } else if (letter == 'm') {
        print_string(sink, conversion, strerror(errno));
    } else if (letter == 'n') {
        memcpy(va_arg(*arguments, void*), &sink->count, (size_t)conversion.size.of_integer);
    } else {
        __put(sink, "%", 1);
        __put(sink, &letter, letter != '%');
    }
}

static int read_count(const char** format, va_list* arguments) {
    if (**format == '*') {
        ++*format;
        return arguments ? va_arg(*arguments, int) : 0;
    }
    long count = 0;
    for (; **format >= '0' && **format <= '9'; ++*format) {
        count = count < INT_MAX / 10 ? count * 10 + (**format - '0') : INT_MAX;
    }
    return (int)count;
}

// conversion = "%" (position "$")? flag* width? ("." precision?)? size? letter
static Conversion read_conversion(const char** format, va_list* arguments) {
    Conversion conversion = {.positive_sign = "", .precision = -1};
    if (**format >= '1' && **format <= '9' && (*format)[strspn(*format, "0123456789")] == '$') {
        conversion.position = read_count(format, NULL);
        ++*format;
    }
    for (; **format && strchr("-0#+ '", **format); ++*format) {
        conversion.is_left_aligned |= **format == '-';
        conversion.is_zero_padded |= **format == '0';
        conversion.is_alternative |= **format == '#';
        if (**format == '+' || (**format == ' ' && !*conversion.positive_sign)) {
            conversion.positive_sign = **format == '+' ? "+" : " ";
        }
    }
    conversion.width = read_count(format, arguments);
    conversion.is_left_aligned |= conversion.width < 0;
    conversion.width = conversion.width < 0 ? -conversion.width : conversion.width;
    if (**format == '.') {
        ++*format;
        conversion.precision = read_count(format, arguments);
    }
    conversion.size = read_size(format);
    conversion.letter = **format;
    return conversion;
}

// Passes over the argument at that position. Only a conversion of it tells its type.
static void skip_argument(const char* format, int position, va_list* arguments) {
    Conversion conversion = {0};
    while (conversion.position != position && strchr(format, '%')) {
        format = strchr(format, '%') + 1;
        conversion = read_conversion(&format, NULL);
        format += *format != '\0';
    }
    if (conversion.position != position || !strchr("fgeaFGEA", conversion.letter)) {
        conversion.letter = 'p';
    }
    print_argument(&(Sink){0}, conversion, arguments);
}

static void print_numbered_argument(Sink* sink, Conversion conversion, const char* format,
                                    va_list all) {
    va_list arguments;
    va_copy(arguments, all);
    for (int position = 1; position < conversion.position; position++) {
        skip_argument(format, position, &arguments);
    }
    print_argument(sink, conversion, &arguments);
    va_end(arguments);
}

static int print(Sink* sink, const char* format, va_list given) {
    va_list arguments;
    va_copy(arguments, given);
    const char* whole_format = format;
    while (*format) {
        const char* plain = format;
        while (*format && *format != '%') {
            format++;
        }
        __put(sink, plain, (size_t)(format - plain));
        if (*format == '%') {
            format++;
            Conversion conversion = read_conversion(&format, &arguments);
            if (*format && conversion.position > 0) {
                print_numbered_argument(sink, conversion, whole_format, given);
            } else if (*format) {
                print_argument(sink, conversion, &arguments);
            }
            format += *format != '\0';
        }
    }
    va_end(arguments);
    if (sink->count > INT_MAX) {
        errno = EOVERFLOW;
    }
    return sink->has_failed || sink->count > INT_MAX ? -1 : (int)sink->count;
}

int vfprintf(FILE* file, const char* format, va_list arguments) {
    int count = print(&(Sink){.file = file}, format, arguments);
    return __finish_writing(file) ? count : -1;
}

int vsnprintf(char* text, size_t size, const char* format, va_list arguments) {
    Sink sink = {.text = text, .capacity = size == 0 ? 0 : size - 1};
    int count = print(&sink, format, arguments);
    if (size > 0) {
        text[sink.count < size ? sink.count : size - 1] = '\0';
    }
    return count;
}

int vprintf(const char* format, va_list arguments) {
    return vfprintf(stdout, format, arguments);
}

int vsprintf(char* text, const char* format, va_list arguments) {
    return vsnprintf(text, (size_t)-1, format, arguments);
}

int vasprintf(char** text, const char* format, va_list arguments) {
    int count = print(&(Sink){0}, format, arguments);
    *text = count < 0 ? NULL : malloc((size_t)count + 1);
    return *text ? vsprintf(*text, format, arguments) : -1;
}

int printf(const char* format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfprintf(stdout, format, arguments));
}

int fprintf(FILE* file, const char* format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfprintf(file, format, arguments));
}

int sprintf(char* text, const char* format, ...) {
    RETURN_WITH_ARGUMENTS(format, vsprintf(text, format, arguments));
}

int snprintf(char* text, size_t size, const char* format, ...) {
    RETURN_WITH_ARGUMENTS(format, vsnprintf(text, size, format, arguments));
}

int asprintf(char** text, const char* format, ...) {
    RETURN_WITH_ARGUMENTS(format, vasprintf(text, format, arguments));
}
