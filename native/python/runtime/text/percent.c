// `format % arguments`, whose fields are %(key)[flags][width][.precision]type.

#include "../containers/containers.h"
#include "../numbers/floats.h"
#include "formatting.h"
#include "pieces.h"
#include "unicode.h"

typedef struct {
    const Str* format;
    int64_t place;
    const Value* arguments;
    int64_t arguments_left;
    Value mapping; // ABSENT if the operand is none.
    Value named_argument;
} PercentReader;

static Value take_percent_argument(PercentReader* reader) {
    if (reader->arguments_left == 0) {
        py_fail(&py_type_error, "not enough arguments for format string");
    }
    reader->arguments_left--;
    return *reader->arguments++;
}

static inline uint32_t peek_percent_character(const PercentReader* reader) {
    if (UNLIKELY(reader->place == reader->format->length)) {
        py_fail(&py_value_error, "incomplete format");
    }
    return py_character_at(reader->format, reader->place);
}

// From here on, the only argument is the one that the key names.
static void take_percent_key(PercentReader* reader) {
    if (reader->mapping == ABSENT) {
        py_fail(&py_type_error, "format requires a mapping");
    }
    int64_t start = ++reader->place;
    for (int64_t depth = 1; depth > 0;) {
        if (reader->place == reader->format->length) {
            py_fail(&py_value_error, "incomplete format key");
        }
        uint32_t character = py_character_at(reader->format, reader->place++);
        depth += (character == '(') - (character == ')');
    }
    Value key = py_substring(reader->format, start, reader->place - 1);
    reader->named_argument = py_get_item_slowly(reader->mapping, key);
    reader->arguments = &reader->named_argument;
    reader->arguments_left = 1;
}

static void take_percent_flags(PercentReader* reader, FormatSpec* spec) {
    for (;; reader->place++) {
        uint32_t flag = peek_percent_character(reader);
        if (flag == '-') {
            spec->align = '<';
        } else if (flag == '+' || flag == ' ') {
            spec->sign = spec->sign == '+' ? '+' : flag;
        } else if (flag == '#') {
            spec->is_alternate = true;
        } else if (flag == '0') {
            spec->align = spec->align == '<' ? '<' : '=';
        } else {
            return;
        }
    }
}

static int64_t take_percent_number(PercentReader* reader, bool is_precision) {
    if (peek_percent_character(reader) == '*') {
        reader->place++;
        Value argument = take_percent_argument(reader);
        if (!py_is_int(argument)) {
            py_fail(&py_type_error, "* wants int");
        }
        return is_precision ? py_int_argument(argument) : py_index(argument);
    }
    int64_t largest = is_precision ? INT32_MAX : INT64_MAX;
    int64_t number = 0;
    for (; py_is_ascii_digit(peek_percent_character(reader)); reader->place++) {
        int digit = (int)(peek_percent_character(reader) - '0');
        if (number >= INT32_MAX / 10 && number > (largest - digit) / 10) {
            py_fail(&py_value_error, is_precision ? "precision too big" : "width too big");
        }
        number = number * 10 + digit;
    }
    return number;
}

static void take_percent_spec(PercentReader* reader, FormatSpec* spec) {
    *spec = (FormatSpec){.fill = ' ', .align = '>', .precision = -1};
    if (peek_percent_character(reader) == '(') {
        take_percent_key(reader);
    }
    take_percent_flags(reader, spec);
    spec->width = take_percent_number(reader, false);
    if (spec->width < 0) {
        spec->align = '<';
        spec->width = spec->width == INT64_MIN ? 0 : -spec->width;
    }
    if (peek_percent_character(reader) == '.') {
        reader->place++;
        spec->precision = take_percent_number(reader, true);
        spec->precision = spec->precision < 0 ? 0 : spec->precision;
    }
    uint32_t size = peek_percent_character(reader);
    reader->place += size == 'h' || size == 'l' || size == 'L'; // C's sizes, which mean nothing.
    spec->type = peek_percent_character(reader);
    reader->place++;
}

static Value percent_integer(Value value, uint32_t type) {
    bool is_decimal = type == 'd' || type == 'i' || type == 'u';
    Value integer = ABSENT;
    if (is_decimal && !py_is_int(value)) {
        integer = py_is_float(value) ? py_truncate_float(py_double(value))
                                     : py_call_special(value, DUNDER_INT, ABSENT, ABSENT);
    }
    integer = py_as_int(integer == ABSENT ? value : integer);
    if (integer == ABSENT) {
        py_fail(&py_type_error, "%%%c format: %s is required, not %T", type,
                is_decimal ? "a real number" : "an integer", value);
    }
    return integer;
}

static Value percent_character(Value value) {
    if (py_is_str(value) && AS(Str, value)->length == 1) {
        return value;
    }
    Value integer = py_as_int(value);
    if (integer == ABSENT) {
        py_fail(&py_type_error, "%%c requires int or char");
    }
    int64_t code = py_clamped(integer);
    if (code < 0 || code > LARGEST_CODE_POINT) {
        py_fail(&py_overflow_error, "%%c arg not in range(0x110000)");
    }
    return py_character_text((uint32_t)code);
}

static void append_percent_text(Builder* out, Value text, FormatSpec* spec) {
    spec->fill = ' ';
    spec->align = spec->align == '=' ? '>' : spec->align;
    py_format_text(out, AS(Str, text), spec);
}

static void append_percent_field(Builder* out, PercentReader* reader) {
    uint32_t first = peek_percent_character(reader);
    if (first == 's' ||
        (first == 'd' && reader->arguments_left > 0 && py_is_small(*reader->arguments))) {
        reader->place++;
        py_append_str(out, take_percent_argument(reader));
        return;
    }
    FormatSpec spec;
    take_percent_spec(reader, &spec);
    Value value = take_percent_argument(reader);
    spec.fill = spec.align == '=' ? '0' : ' ';
    switch (spec.type) {
    case 's':
        append_percent_text(out, py_str(value), &spec);
        break;
    case 'r':
        append_percent_text(out, py_repr(value), &spec);
        break;
    case 'a':
        append_percent_text(out, py_ascii(value), &spec);
        break;
    case 'c':
        spec.precision = -1;
        append_percent_text(out, percent_character(value), &spec);
        break;
    case 'd':
    case 'i':
    case 'u':
    case 'o':
    case 'x':
    case 'X':
        py_format_int(out, percent_integer(value, spec.type), &spec);
        break;
    case 'e':
    case 'E':
    case 'f':
    case 'F':
    case 'g':
    case 'G':
        py_format_float(out, py_real(value), &spec);
        break;
    default:
        py_fail(&py_value_error, "unsupported format character '%c' (0x%x) at index %D",
                spec.type >= 31 && spec.type <= '~' ? spec.type : '?', spec.type,
                reader->place - 1);
    }
}

Value py_percent_format(Value format, Value arguments) {
    const Str* text = AS(Str, format);
    PercentReader reader = {.format = text, .arguments = &arguments, .arguments_left = 1};
    if (py_is_a(arguments, &py_tuple_type)) {
        reader.arguments = AS(Tuple, arguments)->items;
        reader.arguments_left = AS(Tuple, arguments)->count;
    } else if (py_type_of(arguments)->get_item && !py_is_str(arguments)) {
        reader.mapping = arguments;
    }
    Builder out = {0};
    for (int64_t mark; (mark = py_find_character(text, '%', reader.place, text->length)) >= 0;) {
        py_append_part(&out, text, reader.place, mark);
        reader.place = mark + 1;
        if (peek_percent_character(&reader) == '%') {
            py_append_character(&out, '%');
            reader.place++;
        } else {
            append_percent_field(&out, &reader);
        }
    }
    if (reader.arguments_left > 0 && reader.mapping == ABSENT) {
        py_fail(&py_type_error, "not all arguments converted during string formatting");
    }
    py_append_part(&out, text, reader.place, text->length);
    return py_finish_text(&out);
}
