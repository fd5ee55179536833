#ifndef SELFCC_LEXER_H
#define SELFCC_LEXER_H

#include "token.h"

typedef struct {
    const char* text; // Ends in a zero.
    const char* cursor;
    Location start;
} Lexer;

void start_lexing(void); // Once for a compilation.
Lexer lexer_of(const SourceFile* file);

// For text that is in no file. Its tokens are all placed at `location`.
Tokens lex_text(const char* text, Location location);

Token next_lexed(Lexer* lexer);
void skip_line(Lexer* lexer); // The rest of it, with its end.

// Lets `Name.keyword` tell the keywords. Strict ISO C lacks `asm` and `typeof`.
void mark_keywords(bool with_gnu_spellings);

// How tightly a binary operator binds, from 1 for `||`; 0 for any other token.
int precedence_of(int kind);

#endif
