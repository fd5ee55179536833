#ifndef SELFCC_TOKEN_H
#define SELFCC_TOKEN_H

#include "../base/sources.h"

// A punctuator of one character has that character as its kind.
typedef enum {
    TOKEN_END,
    TOKEN_NEWLINE = '\n', // Only the preprocessor sees it.

    TOKEN_IDENTIFIER = 128,
    TOKEN_NUMBER,
    TOKEN_CHARACTER,
    TOKEN_STRING,
    TOKEN_STRAY,
    TOKEN_PARAMETER, // In the body of a macro.

    TOKEN_ARROW,
    TOKEN_INCREMENT,
    TOKEN_DECREMENT,
    TOKEN_SHIFT_LEFT,
    TOKEN_SHIFT_RIGHT,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER_EQUAL,
    TOKEN_EQUAL,
    TOKEN_NOT_EQUAL,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_ELLIPSIS,
    TOKEN_PASTE,
    TOKEN_COMPOUND_ASSIGNMENT,

    // The preprocessor takes keywords for identifiers.
    KEYWORD_ALIGNOF,
    KEYWORD_ASM,
    KEYWORD_BREAK,
    KEYWORD_CASE,
    KEYWORD_CONTINUE,
    KEYWORD_DEFAULT,
    KEYWORD_DO,
    KEYWORD_ELSE,
    KEYWORD_EXTENSION,
    KEYWORD_FOR,
    KEYWORD_GENERIC,
    KEYWORD_GOTO,
    KEYWORD_IF,
    KEYWORD_LABEL,
    KEYWORD_RETURN,
    KEYWORD_SIZEOF,
    KEYWORD_STATIC_ASSERT,
    KEYWORD_SWITCH,
    KEYWORD_WHILE,

    // These start a declaration.
    KEYWORD_TYPEDEF,
    KEYWORD_EXTERN,
    KEYWORD_STATIC,
    KEYWORD_AUTO,
    KEYWORD_REGISTER,
    KEYWORD_THREAD_LOCAL,
    KEYWORD_INLINE,
    KEYWORD_NORETURN,
    KEYWORD_ALIGNAS,
    KEYWORD_ATTRIBUTE,
    KEYWORD_CONST,
    KEYWORD_VOLATILE,
    KEYWORD_RESTRICT,
    KEYWORD_VOID,
    KEYWORD_BOOL,
    KEYWORD_CHAR,
    KEYWORD_INT,
    KEYWORD_FLOAT,
    KEYWORD_DOUBLE,
    KEYWORD_SHORT,
    KEYWORD_LONG,
    KEYWORD_SIGNED,
    KEYWORD_UNSIGNED,
    KEYWORD_STRUCT,
    KEYWORD_UNION,
    KEYWORD_ENUM,
    KEYWORD_TYPEOF,
    KEYWORD_AUTO_TYPE,
    KEYWORD_UNSUPPORTED
} TokenKind;

typedef struct {
    Name* name; // Its spelling.
    Location location;
    uint8_t kind;

    union {
        uint8_t parameter; // Which, for TOKEN_PARAMETER.
        uint8_t pack;      // What `#pragma pack` says here; 0 if nothing.
    };

    bool follows_space;
    bool is_painted; // It named a macro inside that macro's own expansion, so it never expands.
} Token;

typedef LIST(Token) Tokens;

#endif
