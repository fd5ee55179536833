#include "literals.h"

#include "../base/diagnostics.h"
#include "../ir/arithmetic.h"

#include <string.h>

enum { NOT_A_DIGIT = 99, LAST_CODE_POINT = 0x10FFFF };

bool has_prefix(const char* text, const char* letters) {
    return text[0] == '0' && text[1] != '\0' && strchr(letters, text[1]);
}

int digit_value(char character) {
    if (character >= '0' && character <= '9') {
        return character - '0';
    }
    char lower = (char)(character | 0x20);
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : NOT_A_DIGIT;
}

bool is_float_literal(const Token* token) {
    const char* text = token->name->text;
    return strpbrk(text, has_prefix(text, "xX") ? ".pP" : ".eE") != NULL;
}

_Noreturn void reject_suffix(const Token* token, const char* suffix, const char* kind) {
    if (strpbrk(suffix, "ijIJ") && strlen(suffix) <= 3) {
        refuse(token->location, "_Complex constants");
    }
    error_at(token->location, "invalid suffix \"%s\" on %s constant", suffix, kind);
}

static void read_integer_suffix(const Token* token, const char* suffix, IntegerLiteral* literal) {
    for (const char* rest = suffix; *rest;) {
        if ((*rest == 'u' || *rest == 'U') && !literal->is_unsigned) {
            literal->is_unsigned = true;
            rest++;
        } else if ((*rest == 'l' || *rest == 'L') && literal->long_count == 0) {
            literal->long_count = rest[1] == rest[0] ? 2 : 1;
            rest += literal->long_count;
        } else {
            reject_suffix(token, suffix, "integer");
        }
    }
}

IntegerLiteral read_integer_literal(const Token* token) {
    const char* text = token->name->text;
    int base = text[0] == '0' ? 8 : 10;
    if (has_prefix(text, "xX") && digit_value(text[2]) < 16) {
        base = 16;
        text += 2;
    } else if (has_prefix(text, "bB") && digit_value(text[2]) < 2) {
        base = 2;
        text += 2;
    }
    IntegerLiteral literal = {.is_decimal = base == 10};
    for (; digit_value(*text) < larger(base, 10); text++) {
        uint64_t digit = (uint64_t)digit_value(*text);
        if (digit >= (uint64_t)base) {
            error_at(token->location, "invalid digit \"%c\" in %s constant", *text,
                     base == 8 ? "octal" : "binary");
        }
        if (literal.value > (UINT64_MAX - digit) / (uint64_t)base) {
            error_at(token->location, "integer constant is too large for its type");
        }
        literal.value = literal.value * (uint64_t)base + digit;
    }
    read_integer_suffix(token, text, &literal);
    return literal;
}

Type* type_of_integer_literal(IntegerLiteral literal) {
    for (TypeKind kind = TYPE_INT + literal.long_count; kind <= TYPE_LONG_LONG; kind++) {
        uint64_t largest = UINT64_MAX >> (64 - 8 * size_of(integer_type(kind, false)));
        if (!literal.is_unsigned && literal.value <= largest / 2) {
            return integer_type(kind, false);
        }
        if ((literal.is_unsigned || !literal.is_decimal) && literal.value <= largest) {
            return integer_type(kind, true);
        }
    }
    return integer_type(TYPE_LONG_LONG, true);
}

Type* element_type_of(const Token* token) {
    const char* text = token->name->text;
    if (text[0] == 'L') {
        return wide_character_type();
    }
    if (text[0] == 'u' && text[1] != '8') {
        return integer_type(TYPE_SHORT, true);
    }
    return text[0] == 'U' ? integer_type(TYPE_INT, true) : &type_char;
}

// As UTF-8, UTF-16 or UTF-32, by the width.
static void append_code_point(Bytes* bytes, uint32_t code, int width) {
    if (width == 1 && code >= 0x80) {
        int following = 1 + (code >= 0x800) + (code >= 0x10000);
        append_byte(bytes, (int)(0xFF80U >> following | code >> (6 * following)));
        while (following-- > 0) {
            append_byte(bytes, (int)(0x80 | (code >> (6 * following) & 0x3F)));
        }
    } else if (width == 2 && code >= 0x10000) {
        append_integer(bytes, 0xD800 + ((code - 0x10000) >> 10), width);
        append_integer(bytes, 0xDC00 + (code & 0x3FF), width);
    } else {
        append_integer(bytes, code, width);
    }
}

static uint32_t read_utf8(const char** text) {
    uint32_t code = (unsigned char)*(*text)++;
    if (code < 0xC0) {
        return code;
    }
    int following = 1 + (code >= 0xE0) + (code >= 0xF0);
    code &= 0x3FU >> following;
    for (; following > 0 && (**text & 0xC0) == 0x80; following--) {
        code = code << 6 | (uint32_t)(*(*text)++ & 0x3F);
    }
    return code;
}

static uint32_t read_digits(const Token* token, const char** text, int base, int fewest, int most) {
    uint32_t value = 0;
    int count = 0;
    for (; count < most && digit_value(**text) < base; count++) {
        value = value * (uint32_t)base + (uint32_t)digit_value(*(*text)++);
    }
    if (count < fewest) {
        error_at(token->location, "an escape sequence lacks its hexadecimal digits");
    }
    return value;
}

// From after the backslash.
static void append_escape(Bytes* bytes, const Token* token, const char** text, int width) {
    static const char letters[] = "abefnrtvE";
    static const char meanings[] = "\a\b\033\f\n\r\t\v\033";
    if (digit_value(**text) < 8) {
        append_integer(bytes, read_digits(token, text, 8, 1, 3), width);
        return;
    }
    char letter = *(*text)++;
    if (letter == 'x') {
        append_integer(bytes, read_digits(token, text, 16, 1, INT32_MAX), width);
    } else if (letter == 'u' || letter == 'U') {
        int length = letter == 'u' ? 4 : 8;
        uint32_t code = read_digits(token, text, 16, length, length);
        if (code > LAST_CODE_POINT || (code >= 0xD800 && code <= 0xDFFF)) {
            error_at(token->location, "\\U%08X is not a valid universal character", (unsigned)code);
        }
        append_code_point(bytes, code, width);
    } else if (strchr(letters, letter)) {
        append_integer(bytes, (uint64_t)meanings[strchr(letters, letter) - letters], width);
    } else {
        if (!strchr("\\'\"?", letter)) {
            warn_at(token->location, "unknown escape sequence: '\\%c'", letter);
        }
        append_integer(bytes, (unsigned char)letter, width);
    }
}

void append_string_literal(Bytes* bytes, const Token* token, const Type* element) {
    int width = (int)size_of(element);
    const char* end = token->name->text + token->name->length - 1;
    for (const char* text = strchr(token->name->text, *end) + 1; text < end;) {
        if (*text == '\\') {
            text++;
            append_escape(bytes, token, &text, width);
        } else if (width == 1) {
            append_byte(bytes, *text++);
        } else {
            append_code_point(bytes, read_utf8(&text), width);
        }
    }
}

int64_t read_character_literal(const Token* token) {
    const Type* element = element_type_of(token);
    int width = (int)size_of(element);
    Bytes bytes = {0};
    append_string_literal(&bytes, token, element);
    if (bytes.size == 0) {
        error_at(token->location, "empty character constant");
    }
    if (width > 1 || bytes.size == 1) {
        return extend_integer((int64_t)read_integer(bytes.data + bytes.size - width, width), width,
                              !element->is_unsigned);
    }
    warn_at(token->location, "multi-character character constant");
    uint32_t value = 0;
    for (size_t index = 0; index < bytes.size; index++) {
        value = value << 8 | (unsigned char)bytes.data[index];
    }
    return extend_integer(value, 4, true);
}
