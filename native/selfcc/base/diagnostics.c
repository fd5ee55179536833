#include "diagnostics.h"

#include "bytes.h"
#include "limits.h"

#include <stdlib.h>

enum { TAB_WIDTH = 8, MOST_WARNINGS_SHOWN = 200 };

static FILE* output;
static jmp_buf* error_exit;
static WarningMode warning_mode;
static int warning_count;

void start_diagnostics(FILE* stream, jmp_buf* exit) {
    output = stream;
    error_exit = exit;
    warning_mode = WARNINGS_SHOWN;
    warning_count = 0;
}

void set_warning_mode(WarningMode mode) {
    warning_mode = mode;
}

// The column, from 0, that comes after `byte` is shown at `column`.
static int column_after(char byte, int column) {
    bool continues_character = (byte & 0xC0) == 0x80;
    if (byte == '\t') {
        return (int)align_up(column + 1, TAB_WIDTH);
    }
    return continues_character ? column : column + 1;
}

static int column_of(const Position* position) {
    int column = 0;
    for (int index = 0; index < position->offset_in_line; index++) {
        column = column_after(position->line_text[index], column);
    }
    return column;
}

static void print_includers(const SourceFile* file) {
    const char* lead = "In file included from";
    for (int depth = 0; file->included_at && depth < MOST_INCLUDE_DEPTH; depth++) {
        Position position = position_of(file->included_at);
        bool is_last = !position.file->included_at || position.file == file;
        fprintf(output, "%21s %s:%d%c\n", lead, position.path, position.line, is_last ? ':' : ',');
        if (is_last) {
            break;
        }
        file = position.file;
        lead = "from";
    }
}

static void print_line_and_caret(const Position* position) {
    fprintf(output, "%5d | ", position->line);
    int column = 0;
    for (int index = 0, length = length_of_line(position); index < length; index++) {
        char byte = position->line_text[index];
        int next_column = column_after(byte, column);
        if (byte == '\t') {
            fprintf(output, "%*s", next_column - column, "");
        } else {
            fputc((unsigned char)byte < ' ' ? '?' : byte, output);
        }
        column = next_column;
    }
    fprintf(output, "\n      | %*s^\n", column_of(position), "");
}

static void report(Location location, const char* severity, const char* pattern,
                   va_list arguments) {
    Position position = {0};
    if (location) {
        position = position_of(location);
        print_includers(position.file);
        fprintf(output, "%s:%d:%d: ", position.path, position.line, column_of(&position) + 1);
    } else {
        fputs("selfcc: ", output);
    }
    fprintf(output, "%s: ", severity);
    vfprintf(output, pattern, arguments);
    fputc('\n', output);
    if (location) {
        print_line_and_caret(&position);
    }
}

void error_at(Location location, const char* pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report(location, "error", pattern, arguments);
    va_end(arguments);
    longjmp(*error_exit, 1);
}

void fail(const char* pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report(0, "error", pattern, arguments);
    va_end(arguments);
    longjmp(*error_exit, 1);
}

void warn_at(Location location, const char* pattern, ...) {
    if (warning_mode == WARNINGS_HIDDEN || warning_count++ >= MOST_WARNINGS_SHOWN) {
        return;
    }
    va_list arguments;
    va_start(arguments, pattern);
    report(location, warning_mode == WARNINGS_ARE_ERRORS ? "error" : "warning", pattern, arguments);
    va_end(arguments);
    if (warning_mode == WARNINGS_ARE_ERRORS) {
        longjmp(*error_exit, 1);
    }
}

void show_at(Location location, const char* severity, const char* pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report(location, severity, pattern, arguments);
    va_end(arguments);
}

void refuse(Location location, const char* feature) {
    error_at(location, "selfcc does not support %s", feature);
}

void internal_error(const char* pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report(0, "internal compiler error", pattern, arguments);
    va_end(arguments);
    fflush(output);
    abort();
}
