// The runtime's own `printf`, for error messages and reprs, and the checks of arguments.

#include "../numbers/numbers.h"
#include "codecs.h"
#include "pieces.h"

static void append_signed_decimal(Builder* out, int64_t number) {
    if (number < 0) {
        py_append_character(out, '-');
    }
    py_append_unsigned(out, number < 0 ? 0 - (uint64_t)number : (uint64_t)number, 10, 1);
}

void py_append_format_list(Builder* out, const char* format, va_list arguments) {
    for (const char* mark; (mark = strchr(format, '%')); format = mark + 2) {
        py_append_own_bytes(out, format, mark - format);
        switch (mark[1]) {
        case 's':
            py_append_utf8(out, va_arg(arguments, const char*));
            break;
        case 'd': // NOLINT(bugprone-branch-clone): the types differ.
            append_signed_decimal(out, va_arg(arguments, int));
            break;
        case 'D':
            append_signed_decimal(out, va_arg(arguments, int64_t));
            break;
        case 'c':
            py_append_character(out, va_arg(arguments, uint32_t));
            break;
        case 'x':
            py_append_unsigned(out, va_arg(arguments, uint32_t), 16, 1);
            break;
        case 'p':
            py_append_utf8(out, "0x");
            py_append_unsigned(out, (uint64_t)va_arg(arguments, Value), 16, 1);
            break;
        case 'S':
            py_append_str(out, va_arg(arguments, Value));
            break;
        case 'R':
            py_append_repr(out, va_arg(arguments, Value));
            break;
        case 'T':
            py_append_utf8(out, py_type_name(va_arg(arguments, Value)));
            break;
        default:
            py_append_character(out, '%');
        }
    }
    py_append_utf8(out, format);
}

void py_append_format(Builder* out, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    py_append_format_list(out, format, arguments);
    va_end(arguments);
}

const Str* py_str_argument(Value value, const char* argument) {
    if (!py_is_str(value)) {
        py_fail(&py_type_error, "%s must be str, not %s", argument,
                value == PY_NONE ? "None" : py_type_name(value));
    }
    return AS(Str, value);
}

int64_t py_clamped_index(Value value) {
    Value integer = py_is_small(value) ? value : py_as_int(value);
    return integer == ABSENT ? py_index(value) : py_clamped(integer);
}

int py_int_argument(Value value) {
    int64_t number = py_clamped_index(value);
    if (number < INT32_MIN || number > INT32_MAX) {
        py_fail(&py_overflow_error, "Python int too large to convert to C int");
    }
    return (int)number;
}
