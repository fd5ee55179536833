// The values of numbers, characters and strings.

#ifndef SELFCC_LITERALS_H
#define SELFCC_LITERALS_H

#include "../base/bytes.h"
#include "token.h"
#include "types.h"

typedef struct {
    uint64_t value;
    bool is_decimal;
    bool is_unsigned; // By its suffix, as is the next.
    int long_count;
} IntegerLiteral;

bool is_float_literal(const Token* token);
IntegerLiteral read_integer_literal(const Token* token);
Type* type_of_integer_literal(IntegerLiteral literal);
Real read_float_literal(const Token* token, Type** type);

// By the prefix of a character or a string: `char` if it has none.
Type* element_type_of(const Token* token);
int64_t read_character_literal(const Token* token);

// Without a final zero.
void append_string_literal(Bytes* bytes, const Token* token, const Type* element);

// For both kinds of number.
bool has_prefix(const char* text, const char* letters); // A zero, and one of the letters.
int digit_value(char character);                        // Above any base if it is no digit.
_Noreturn void reject_suffix(const Token* token, const char* suffix, const char* kind);

#endif
