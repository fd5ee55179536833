// The format specification mini-language: reading one, and checking that it suits its value.

#include "../containers/sequences.h"
#include "../numbers/numbers.h"
#include "formatting.h"
#include "pieces.h"
#include "unicode.h"

int64_t py_read_format_number(const Str* text, int64_t* place, int64_t end) {
    int64_t start = *place;
    int64_t number = 0;
    for (; *place < end; ++*place) {
        uint32_t character = py_character_at(text, *place);
        int digit = character < 128 ? (int)character - '0' : py_decimal_value(character);
        if (digit < 0 || digit > 9) {
            break;
        }
        if (number >= INT64_MAX / 10 && number > (INT64_MAX - digit) / 10) {
            py_fail(&py_value_error, "Too many decimal digits in format string");
        }
        number = number * 10 + digit;
    }
    return *place > start ? number : -1;
}

static inline bool is_one_of_codes(uint32_t character, const char* codes) {
    for (; *codes; codes++) {
        if (character == (uint32_t)*codes) {
            return true;
        }
    }
    return false;
}

static inline uint32_t spec_character(const Str* text, int64_t place) {
    return place < text->length ? py_character_at(text, place) : 0;
}

static inline bool take_spec_flag(const Str* text, int64_t* place, uint32_t flag) {
    bool is_there = spec_character(text, *place) == flag;
    *place += is_there;
    return is_there;
}

static inline bool is_alignment_code(uint32_t character) {
    return character == '<' || character == '>' || character == '=' || character == '^';
}

static Value quote_format_code(uint32_t code) {
    Builder out = {0};
    py_append_format(&out, code > ' ' && code < 128 ? "'%c'" : "'\\x%x'", code);
    return py_finish_text(&out);
}

// Gives the place after the width.
static int64_t read_spec_layout(const Str* text, bool is_number, FormatSpec* spec) {
    int64_t place = 0;
    bool has_fill = is_alignment_code(spec_character(text, 1));
    spec->fill = has_fill ? py_character_at(text, place++) : ' ';
    if (is_alignment_code(spec_character(text, place))) {
        spec->align = py_character_at(text, place++);
    }
    uint32_t sign = spec_character(text, place);
    if (sign == '+' || sign == '-' || sign == ' ') {
        spec->sign = sign;
        place++;
    }
    spec->drops_sign_of_zero = take_spec_flag(text, &place, 'z');
    spec->is_alternate = take_spec_flag(text, &place, '#');
    if (!has_fill && take_spec_flag(text, &place, '0')) {
        spec->fill = '0';
        spec->align = !spec->align && is_number ? '=' : spec->align;
    }
    spec->align = spec->align ? spec->align : is_number ? '>' : '<';
    spec->width = py_read_format_number(text, &place, text->length);
    spec->width = spec->width < 0 ? 0 : spec->width;
    return place;
}

static NOT_INLINED void parse_format_spec(Value specification, Value value, uint32_t type,
                                          FormatSpec* spec) {
    const Str* text = AS(Str, specification);
    *spec = (FormatSpec){.precision = -1, .type = type};
    int64_t place = read_spec_layout(text, type != 's', spec);
    uint32_t grouping = spec_character(text, place);
    if (grouping == ',' || grouping == '_') {
        spec->grouping = grouping;
        if (spec_character(text, ++place) == (grouping == ',' ? '_' : ',')) {
            py_fail(&py_value_error, "Cannot specify both ',' and '_'.");
        }
    }
    if (take_spec_flag(text, &place, '.')) {
        spec->precision = py_read_format_number(text, &place, text->length);
        if (spec->precision < 0) {
            py_fail(&py_value_error, "Format specifier missing precision");
        }
    }
    if (text->length - place > 1) {
        py_fail(&py_value_error, "Invalid format specifier '%S' for object of type '%T'",
                specification, value);
    }
    spec->type = place < text->length ? py_character_at(text, place) : type;
    if (spec->grouping && spec->type &&
        !is_one_of_codes(spec->type, grouping == '_' ? "deEfFgG%boxX" : "deEfFgG%")) {
        py_fail(&py_value_error, "Cannot specify '%c' with %S.", grouping,
                quote_format_code(spec->type));
    }
}

// A loop uses the same few specifications again and again.
typedef struct {
    uint64_t characters;
    int64_t length;
    uint32_t default_type;
    FormatSpec spec;
} RecentSpec;

static void read_format_spec(Value specification, Value value, uint32_t type, FormatSpec* spec) {
    enum { RECENT_SPEC_BITS = 5 };

    static RecentSpec recent_specs[1 << RECENT_SPEC_BITS];
    const Str* text = AS(Str, specification);
    if (!text->is_short || text->length > 8) {
        parse_format_spec(specification, value, type, spec);
        return;
    }
    uint64_t characters = AS(ShortStr, specification)->words[0];
    RecentSpec* recent = &recent_specs[characters * SCATTERING_FACTOR >> (64 - RECENT_SPEC_BITS)];
    if (recent->characters == characters && recent->length == text->length &&
        recent->default_type == type) {
        *spec = recent->spec;
    } else {
        parse_format_spec(specification, value, type, spec);
        *recent = (RecentSpec){characters, text->length, type, *spec};
    }
}

static _Noreturn void refuse_format_code(Value value, const FormatSpec* spec) {
    py_fail(&py_value_error, "Unknown format code %S for object of type '%T'",
            quote_format_code(spec->type), value);
}

static inline void refuse_spec_if(bool is_wrong, const char* message) {
    if (UNLIKELY(is_wrong)) {
        py_fail(&py_value_error, "%s", message);
    }
}

int64_t py_leading_padding(int64_t padding, const FormatSpec* spec) {
    return spec->align == '>' ? padding : spec->align == '^' ? padding / 2 : 0;
}

void py_format_text(Builder* out, const Str* text, const FormatSpec* spec) {
    bool is_cut = spec->precision >= 0 && spec->precision < text->length;
    int64_t length = is_cut ? spec->precision : text->length;
    int64_t padding = spec->width > length ? spec->width - length : 0;
    int64_t before = py_leading_padding(padding, spec);
    py_append_repeated(out, spec->fill, before);
    py_append_part(out, text, 0, length);
    py_append_repeated(out, spec->fill, padding - before);
}

static void append_formatted_str(Builder* out, Value text, const FormatSpec* spec) {
    if (spec->type != 's') {
        refuse_format_code(text, spec);
    }
    refuse_spec_if(spec->sign == ' ', "Space not allowed in string format specifier");
    refuse_spec_if(spec->sign, "Sign not allowed in string format specifier");
    refuse_spec_if(spec->drops_sign_of_zero,
                   "Negative zero coercion (z) not allowed in string format specifier");
    refuse_spec_if(spec->is_alternate, "Alternate form (#) not allowed in string format specifier");
    refuse_spec_if(spec->align == '=', "'=' alignment not allowed in string format specifier");
    py_format_text(out, AS(Str, text), spec);
}

static void append_formatted_real(Builder* out, Value value, const FormatSpec* spec) {
    if (!is_one_of_codes(spec->type, "feEFgGn%") && (spec->type || !py_is_float(value))) {
        refuse_format_code(value, spec);
    }
    double number = py_real(value);
    refuse_spec_if(spec->precision > INT32_MAX, "precision too big");
    py_format_float(out, number, spec);
}

static void append_formatted_code_point(Builder* out, Value integer, FormatSpec* spec) {
    refuse_spec_if(spec->sign, "Sign not allowed with integer format specifier 'c'");
    refuse_spec_if(spec->is_alternate,
                   "Alternate form (#) not allowed with integer format specifier 'c'");
    int64_t code = py_clamped(integer);
    if (code < 0 || code > LARGEST_CODE_POINT) {
        py_fail(&py_overflow_error, "%s",
                !py_fits_index(integer) ? "Python int too large to convert to C long"
                                        : "%c arg not in range(0x110000)");
    }
    spec->align = spec->align == '=' ? '>' : spec->align;
    py_format_text(out, AS(Str, py_character_text((uint32_t)code)), spec);
}

static void append_formatted_int(Builder* out, Value value, FormatSpec* spec) {
    if (!is_one_of_codes(spec->type, "dxXbonc")) {
        append_formatted_real(out, value, spec);
        return;
    }
    refuse_spec_if(spec->precision >= 0, "Precision not allowed in integer format specifier");
    refuse_spec_if(spec->drops_sign_of_zero,
                   "Negative zero coercion (z) not allowed in integer format specifier");
    if (spec->type == 'c') {
        append_formatted_code_point(out, py_as_int(value), spec);
    } else {
        py_format_int(out, py_as_int(value), spec);
    }
}

// False if its class has no `__format__`.
static bool append_own_format(Builder* out, Value value, Value specification) {
    Value result = py_call_special(value, DUNDER_FORMAT, specification, ABSENT);
    if (result != ABSENT) {
        py_expect_str(result, "__format__ must return a str, not %T");
        py_append_text(out, result);
    }
    return result != ABSENT;
}

void py_append_formatted(Builder* out, Value value, Value specification) {
    FormatSpec spec;
    if (AS(Str, specification)->length == 0) {
        if (py_is_str(value)) {
            py_append_text(out, value);
        } else if (py_is_small(value)) {
            py_int_type.repr(out, value);
        } else if (!py_is_object(value) || !append_own_format(out, value, specification)) {
            py_append_str(out, value);
        }
    } else if (py_is_int(value)) {
        read_format_spec(specification, value, 'd', &spec);
        append_formatted_int(out, value, &spec);
    } else if (py_is_float(value)) {
        read_format_spec(specification, value, 0, &spec);
        append_formatted_real(out, value, &spec);
    } else if (py_is_str(value)) {
        read_format_spec(specification, value, 's', &spec);
        append_formatted_str(out, value, &spec);
    } else if (!append_own_format(out, value, specification)) {
        py_fail(&py_type_error, "unsupported format string passed to %T.__format__", value);
    }
}

//: format(value, specification=, /) -> str
Value py_format(Value value, Value specification) {
    const Str* text = specification == ABSENT
                          ? &py_empty_str
                          : py_str_argument(specification, "format() argument 2");
    Builder out = {0};
    py_append_formatted(&out, value, VALUE_OF(text));
    return py_finish_text(&out);
}
