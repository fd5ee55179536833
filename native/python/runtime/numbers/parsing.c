// Numbers from text, for `int`, `float` and `float.fromhex`.

#include "floats.h"

#include "../containers/containers.h"
#include "../text/pieces.h"

#include <math.h>
#include <string.h>

typedef struct {
    const uint8_t* next;
    const uint8_t* end;
} NumberScanner;

// Any script's digits and spaces count as ASCII's.
static uint8_t numeral_in_ascii(uint32_t character) {
    if (character < 128) {
        return (uint8_t)character;
    }
    int digit = py_decimal_value(character);
    if (digit >= 0) {
        return (uint8_t)('0' + digit);
    }
    return py_is_space(character) ? ' ' : '?';
}

static bool is_space_around_number(uint8_t character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline NumberScanner trimmed_scanner(const uint8_t* start, int64_t length) {
    NumberScanner scanner = {start, start + length};
    while (scanner.next < scanner.end && is_space_around_number(*scanner.next)) {
        scanner.next++;
    }
    while (scanner.next < scanner.end && is_space_around_number(scanner.end[-1])) {
        scanner.end--;
    }
    return scanner;
}

static NumberScanner scanner_of_text(Value value) {
    const Str* text = AS(Str, value);
    if (!text->is_wide && py_are_ascii(text->characters, text->length)) {
        return trimmed_scanner(text->characters, text->length);
    }
    uint8_t* ascii = py_allocate_plain((size_t)text->length);
    for (int64_t index = 0; index < text->length; index++) {
        ascii[index] = numeral_in_ascii(py_character_at(text, index));
    }
    return trimmed_scanner(ascii, text->length);
}

// `word` is in lower case, and matches either.
static inline bool scan_word(NumberScanner* scanner, const char* word) {
    const uint8_t* next = scanner->next;
    for (; *word != '\0'; word++, next++) {
        if (next == scanner->end || (*word >= 'a' ? *next | ('a' - 'A') : *next) != *word) {
            return false;
        }
    }
    scanner->next = next;
    return true;
}

// True for a minus.
static inline bool scan_sign(NumberScanner* scanner) {
    return !scan_word(scanner, "+") && scan_word(scanner, "-");
}

static inline int value_of_numeral(uint8_t character) {
    if (character >= '0' && character <= '9') {
        return character - '0';
    }
    int letter = character | ('a' - 'A');
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 10 : 36;
}

// Digits with single underscores between them.
typedef struct {
    const uint8_t* start;
    const uint8_t* end;
    int64_t count;
    Limb value; // It wraps if there are many.
    Limb scale; // The base to the power of the count, which wraps too.
} DigitRun;

// So many are sure to make a small int.
static inline int64_t digits_in_small_int(int base) {
    return base <= 10 ? 18 : 11;
}

static DigitRun scan_digits(NumberScanner* scanner, int base, int64_t most) {
    DigitRun run = {.start = scanner->next, .scale = 1};
    const uint8_t* end = scanner->end;
    const uint8_t* next = run.start;
    for (; next < end && run.count < most; next++) {
        next += *next == '_' && run.count > 0 && next + 1 < end && value_of_numeral(next[1]) < base;
        int digit = value_of_numeral(*next);
        if (digit >= base) {
            break;
        }
        run.count++;
        run.value = run.value * (Limb)base + (Limb)digit;
        run.scale *= (Limb)base;
    }
    scanner->next = next;
    run.end = next;
    return run;
}

// Each digit has bits of its own, so the time is linear.
static Value int_of_binary_run(const DigitRun* run, int digit_bits) {
    BigInt* big = py_new_big_int(run->count * digit_bits / LIMB_BITS + 2);
    const uint8_t* next = run->start;
    for (int64_t position = (run->count - 1) * digit_bits; position >= 0; position -= digit_bits) {
        next += *next == '_';
        Limb digit = (Limb)value_of_numeral(*next++);
        Limb* place = big->limbs + position / LIMB_BITS;
        place[0] |= digit << position % LIMB_BITS;
        place[1] |= py_bits_shifted_out(digit, position % LIMB_BITS);
    }
    return py_finish_int(big, false);
}

static bool is_binary_base(int base) {
    return (base & (base - 1)) == 0;
}

static NOT_INLINED Value int_of_long_run(const DigitRun* run, int base) {
    int digit_bits = py_limb_bit_length((Limb)base - 1);
    if (is_binary_base(base)) {
        return int_of_binary_run(run, digit_bits);
    }
    BigInt* big = py_new_big_int(run->count * digit_bits / LIMB_BITS + 2);
    NumberScanner scanner = {run->start, run->end};
    for (int64_t count = 0; scanner.next < scanner.end; count += big->limbs[count] != 0) {
        scan_word(&scanner, "_");
        DigitRun group = scan_digits(&scanner, base, digits_in_small_int(base));
        big->limbs[count] = py_scale_limbs(big->limbs, big->limbs, count, group.scale, group.value);
    }
    return py_finish_int(big, false);
}

static inline Value int_of_run(const DigitRun* run, int base) {
    return run->count <= digits_in_small_int(base) ? SMALL(run->value) : int_of_long_run(run, base);
}

// Gives the base, or still 0 if it was to be told from the text and there is no prefix.
static int scan_base_prefix(NumberScanner* scanner, int base) {
    static const struct {
        const char* prefix;
        int base;
    } prefixes[] = {{"0x", 16}, {"0o", 8}, {"0b", 2}};

    for (int index = 0; index < 3; index++) {
        if ((base == 0 || base == prefixes[index].base) &&
            scan_word(scanner, prefixes[index].prefix)) {
            scan_word(scanner, "_");
            return prefixes[index].base;
        }
    }
    return base;
}

// ABSENT if the text is no int. A limit of 0 is none.
static Value scan_int(NumberScanner scanner, int given_base, int64_t most_digits) {
    bool is_negative = scan_sign(&scanner);
    int marked_base = given_base == 10 ? 10 : scan_base_prefix(&scanner, given_base);
    int base = marked_base == 0 ? 10 : marked_base;
    DigitRun run = scan_digits(&scanner, base, INT64_MAX);
    if (run.count == 0 || scan_word(&scanner, "_")) {
        return ABSENT;
    }
    if (run.count > most_digits && most_digits > 0 && !is_binary_base(base)) {
        Builder detail = {0};
        py_append_format(&detail, ": value has %D digits", run.count);
        py_fail_digit_limit(py_utf8(py_finish_text(&detail)));
    }
    Value magnitude = int_of_run(&run, base);
    bool looks_octal = marked_base == 0 && *run.start == '0' && magnitude != SMALL(0);
    if (scanner.next != scanner.end || looks_octal) {
        return ABSENT;
    }
    return is_negative ? py_int_negate(magnitude) : magnitude;
}

Value py_int_literal(const char* digits) {
    return scan_int(trimmed_scanner((const uint8_t*)digits, (int64_t)strlen(digits)), 0, 0);
}

Value py_parse_int(Value text, int base) {
    enum { LONGEST_QUOTE = 200 };

    Value integer = scan_int(scanner_of_text(text), base, py_most_int_digits);
    if (integer == ABSENT) {
        Value quote = py_repr(text);
        Span start = py_span(PY_NONE, SMALL(LONGEST_QUOTE), PY_NONE, AS(Str, quote)->length);
        py_fail(&py_value_error, "invalid literal for int() with base %d: %S", base,
                py_str_span(quote, start));
    }
    return integer;
}

// The digits around a point, as one int, and how many came after it. ABSENT if there are none.
static Value scan_mantissa(NumberScanner* scanner, int base, int64_t* places) {
    DigitRun whole = scan_digits(scanner, base, INT64_MAX);
    DigitRun fraction =
        scan_word(scanner, ".") ? scan_digits(scanner, base, INT64_MAX) : (DigitRun){.scale = 1};
    if (whole.count + fraction.count == 0) {
        return ABSENT;
    }
    *places = fraction.count;
    if (whole.count + fraction.count <= digits_in_small_int(base)) {
        return SMALL(whole.value * fraction.scale + fraction.value);
    }
    Value scale = py_int_power(SMALL(base), SMALL(fraction.count));
    return py_int_add(py_int_multiply(int_of_run(&whole, base), scale),
                      int_of_run(&fraction, base));
}

// False if the letter is there, but no number after it.
static bool scan_exponent(NumberScanner* scanner, const char* letter, int64_t* exponent) {
    *exponent = 0;
    if (scan_word(scanner, letter)) {
        bool is_negative = scan_sign(scanner);
        DigitRun run = scan_digits(scanner, 10, INT64_MAX);
        if (run.count == 0) {
            return false;
        }
        int64_t size = py_clamped(int_of_run(&run, 10));
        *exponent = is_negative ? -size : size;
    }
    return true;
}

// Whether all the rest is such a word.
static bool is_nonfinite_word(NumberScanner scanner, double* magnitude) {
    if (scanner.next == scanner.end || *scanner.next <= '9') {
        return false;
    }
    bool is_infinite = scan_word(&scanner, "infinity") || scan_word(&scanner, "inf");
    *magnitude = is_infinite ? HUGE_VAL : py_new_nan();
    return (is_infinite || scan_word(&scanner, "nan")) && scanner.next == scanner.end;
}

double py_parse_float(Value text) {
    NumberScanner scanner = scanner_of_text(text);
    bool is_negative = scan_sign(&scanner);
    double magnitude;
    if (!is_nonfinite_word(scanner, &magnitude)) {
        int64_t places = 0;
        int64_t tens = 0;
        Value digits = scan_mantissa(&scanner, 10, &places);
        if (digits == ABSENT || !scan_exponent(&scanner, "e", &tens) ||
            scanner.next != scanner.end) {
            py_fail(&py_value_error, "could not convert string to float: %R", text);
        }
        magnitude = py_decimal_to_float(digits, tens - places);
    }
    return is_negative ? -magnitude : magnitude;
}

// False unless it takes all the text.
static bool scan_hexadecimal_float(NumberScanner scanner, double* magnitude) {
    int64_t places = 0;
    int64_t twos = 0;
    scan_word(&scanner, "0x");
    Value digits = scan_mantissa(&scanner, 16, &places);
    if (digits == ABSENT || !scan_exponent(&scanner, "p", &twos)) {
        return false;
    }
    *magnitude = py_scaled_int_to_float(digits, twos - 4 * places);
    if (isinf(*magnitude)) {
        py_fail(&py_overflow_error, "hexadecimal value too large to represent as a float");
    }
    return scanner.next == scanner.end;
}

//: float.fromhex(string, /) -> float
double py_float_fromhex(Value string) {
    if (!py_is_str(string)) {
        py_fail(&py_type_error, "bad argument type for built-in operation");
    }
    // It takes no underscores, and only ASCII.
    const char* bytes = py_utf8(string);
    int64_t length = (int64_t)strcspn(bytes, "_");
    NumberScanner scanner = trimmed_scanner((const uint8_t*)bytes, length);
    bool is_negative = scan_sign(&scanner);
    double magnitude;
    bool is_number =
        is_nonfinite_word(scanner, &magnitude) || scan_hexadecimal_float(scanner, &magnitude);
    if (!is_number || length != AS(Str, string)->length) {
        py_fail(&py_value_error, "invalid hexadecimal floating-point string");
    }
    return is_negative ? -magnitude : magnitude;
}
