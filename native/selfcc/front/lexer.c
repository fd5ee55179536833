#include "lexer.h"

#include "../base/diagnostics.h"

#include <string.h>

typedef struct {
    const char* text;
    int kind;
} Spelling;

// The longest come first.
static const Spelling long_punctuators[] = {{"%:%:", TOKEN_PASTE},
                                            {"...", TOKEN_ELLIPSIS},
                                            {"<<=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {">>=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {"->", TOKEN_ARROW},
                                            {"==", TOKEN_EQUAL},
                                            {"!=", TOKEN_NOT_EQUAL},
                                            {"&&", TOKEN_AND},
                                            {"||", TOKEN_OR},
                                            {"++", TOKEN_INCREMENT},
                                            {"--", TOKEN_DECREMENT},
                                            {"<<", TOKEN_SHIFT_LEFT},
                                            {">>", TOKEN_SHIFT_RIGHT},
                                            {"<=", TOKEN_LESS_EQUAL},
                                            {">=", TOKEN_GREATER_EQUAL},
                                            {"##", TOKEN_PASTE},
                                            {"+=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {"-=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {"*=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {"/=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {"%=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {"&=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {"|=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {"^=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {"<:", '['},
                                            {":>", ']'},
                                            {"<%", '{'},
                                            {"%>", '}'},
                                            {"%:", '#'}};

static const Spelling keywords[] = {{"_Alignas", KEYWORD_ALIGNAS},
                                    {"_Alignof", KEYWORD_ALIGNOF},
                                    {"_Bool", KEYWORD_BOOL},
                                    {"_Generic", KEYWORD_GENERIC},
                                    {"_Noreturn", KEYWORD_NORETURN},
                                    {"_Static_assert", KEYWORD_STATIC_ASSERT},
                                    {"_Thread_local", KEYWORD_THREAD_LOCAL},
                                    {"auto", KEYWORD_AUTO},
                                    {"break", KEYWORD_BREAK},
                                    {"case", KEYWORD_CASE},
                                    {"char", KEYWORD_CHAR},
                                    {"const", KEYWORD_CONST},
                                    {"continue", KEYWORD_CONTINUE},
                                    {"default", KEYWORD_DEFAULT},
                                    {"do", KEYWORD_DO},
                                    {"double", KEYWORD_DOUBLE},
                                    {"else", KEYWORD_ELSE},
                                    {"enum", KEYWORD_ENUM},
                                    {"extern", KEYWORD_EXTERN},
                                    {"float", KEYWORD_FLOAT},
                                    {"for", KEYWORD_FOR},
                                    {"goto", KEYWORD_GOTO},
                                    {"if", KEYWORD_IF},
                                    {"inline", KEYWORD_INLINE},
                                    {"int", KEYWORD_INT},
                                    {"long", KEYWORD_LONG},
                                    {"register", KEYWORD_REGISTER},
                                    {"restrict", KEYWORD_RESTRICT},
                                    {"return", KEYWORD_RETURN},
                                    {"short", KEYWORD_SHORT},
                                    {"signed", KEYWORD_SIGNED},
                                    {"sizeof", KEYWORD_SIZEOF},
                                    {"static", KEYWORD_STATIC},
                                    {"struct", KEYWORD_STRUCT},
                                    {"switch", KEYWORD_SWITCH},
                                    {"typedef", KEYWORD_TYPEDEF},
                                    {"union", KEYWORD_UNION},
                                    {"unsigned", KEYWORD_UNSIGNED},
                                    {"void", KEYWORD_VOID},
                                    {"volatile", KEYWORD_VOLATILE},
                                    {"while", KEYWORD_WHILE},
                                    // GNU C
                                    {"__alignof", KEYWORD_ALIGNOF},
                                    {"__alignof__", KEYWORD_ALIGNOF},
                                    {"__asm", KEYWORD_ASM},
                                    {"__asm__", KEYWORD_ASM},
                                    {"__attribute", KEYWORD_ATTRIBUTE},
                                    {"__attribute__", KEYWORD_ATTRIBUTE},
                                    {"__auto_type", KEYWORD_AUTO_TYPE},
                                    {"__const", KEYWORD_CONST},
                                    {"__const__", KEYWORD_CONST},
                                    {"__extension__", KEYWORD_EXTENSION},
                                    {"__inline", KEYWORD_INLINE},
                                    {"__inline__", KEYWORD_INLINE},
                                    {"__label__", KEYWORD_LABEL},
                                    {"__restrict", KEYWORD_RESTRICT},
                                    {"__restrict__", KEYWORD_RESTRICT},
                                    {"__signed", KEYWORD_SIGNED},
                                    {"__signed__", KEYWORD_SIGNED},
                                    {"__thread", KEYWORD_THREAD_LOCAL},
                                    {"__typeof", KEYWORD_TYPEOF},
                                    {"__typeof__", KEYWORD_TYPEOF},
                                    {"__volatile", KEYWORD_VOLATILE},
                                    {"__volatile__", KEYWORD_VOLATILE}};

static const char* const unsupported_keywords[] = {
    "_Atomic",  "_Complex",   "_Imaginary",  "_Decimal32", "_Decimal64", "_Decimal128",
    "_Float16", "__complex",  "__complex__", "__float128", "__imag",     "__imag__",
    "__int128", "__int128_t", "__real",      "__real__",   "__uint128_t"};

void mark_keywords(bool with_gnu_spellings) {
    for (int index = 0; index < COUNT_OF(keywords); index++) {
        name_of(keywords[index].text)->keyword = keywords[index].kind;
    }
    for (int index = 0; index < COUNT_OF(unsupported_keywords); index++) {
        name_of(unsupported_keywords[index])->keyword = KEYWORD_UNSUPPORTED;
    }
    name_of("asm")->keyword = with_gnu_spellings ? KEYWORD_ASM : 0;
    name_of("typeof")->keyword = with_gnu_spellings ? KEYWORD_TYPEOF : 0;
}

int precedence_of(int kind) {
    static const uint8_t precedences[256] = {[TOKEN_OR] = 1,
                                             [TOKEN_AND] = 2,
                                             ['|'] = 3,
                                             ['^'] = 4,
                                             ['&'] = 5,
                                             [TOKEN_EQUAL] = 6,
                                             [TOKEN_NOT_EQUAL] = 6,
                                             ['<'] = 7,
                                             ['>'] = 7,
                                             [TOKEN_LESS_EQUAL] = 7,
                                             [TOKEN_GREATER_EQUAL] = 7,
                                             [TOKEN_SHIFT_LEFT] = 8,
                                             [TOKEN_SHIFT_RIGHT] = 8,
                                             ['+'] = 9,
                                             ['-'] = 9,
                                             ['*'] = 10,
                                             ['/'] = 10,
                                             ['%'] = 10};
    return precedences[kind];
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           character == '_' || character == '$';
}

// How many bytes of a name start here. Outside ASCII, all but the Latin-1 and general punctuation
// blocks count as letters; those hold the look-alikes that word processors put into code.
static int name_character_at(const char* text) {
    if (is_letter(*text) || is_digit(*text)) {
        return 1;
    }
    const unsigned char* bytes = (const unsigned char*)text;
    if (bytes[0] < 0xC3 || bytes[0] == 0xE2 || (bytes[1] & 0xC0) != 0x80) {
        return 0;
    }
    int length = 2;
    while ((bytes[length] & 0xC0) == 0x80) {
        length++;
    }
    return length;
}

static Location location_of(const Lexer* lexer, const char* place) {
    return lexer->start + (Location)(place - lexer->text);
}

static const char* after_blanks_and_comments(const Lexer* lexer, const char* text) {
    for (;;) {
        if (*text == ' ' || *text == '\t' || *text == '\f' || *text == '\v') {
            text++;
        } else if (text[0] == '/' && text[1] == '/') {
            text += strcspn(text, "\n");
        } else if (text[0] == '/' && text[1] == '*') {
            const char* end = strstr(text + 2, "*/");
            if (!end) {
                error_at(lexer->start ? location_of(lexer, text) : 0, "unterminated comment");
            }
            text = end + 2;
        } else {
            return text;
        }
    }
}

static const char* after_name(const char* text) {
    for (int length = name_character_at(text); length > 0; length = name_character_at(text)) {
        text += length;
    }
    return text;
}

// A "preprocessing number" is anything that looks like one; literals.c reads it later.
static const char* after_number(const char* text) {
    for (;; text++) {
        bool is_exponent_sign = (*text == '+' || *text == '-') && strchr("eEpP", text[-1]);
        if (!is_letter(*text) && !is_digit(*text) && *text != '.' && !is_exponent_sign) {
            return text;
        }
    }
}

// Null if the line ends first.
static const char* after_quoted(const char* text) {
    char quote = *text++;
    while (*text != quote) {
        if (*text == '\\' && text[1] != '\0') {
            text++;
        }
        if (*text == '\n' || *text == '\0') {
            return NULL;
        }
        text++;
    }
    return text + 1;
}

static const char* after_encoding_prefix(const char* text) {
    if (text[0] == 'u' && text[1] == '8' && text[2] == '"') {
        return text + 2;
    }
    return *text == 'L' || *text == 'u' || *text == 'U' ? text + 1 : text;
}

static const char* after_punctuator(const char* text, int* kind) {
    bool may_be_long = text[1] != '\0' && strchr("=+-<>&|#.:%", text[1]);
    for (int index = 0; may_be_long && index < COUNT_OF(long_punctuators); index++) {
        const char* spelling = long_punctuators[index].text;
        if (*spelling == *text && strncmp(text, spelling, strlen(spelling)) == 0) {
            *kind = long_punctuators[index].kind;
            return text + strlen(spelling);
        }
    }
    *kind = strchr("\n(),;*{}=[].&+-!<>?:/%|^~#", *text) ? *text : TOKEN_STRAY;
    return text + 1;
}

Token next_lexed(Lexer* lexer) {
    const char* start = after_blanks_and_comments(lexer, lexer->cursor);
    const char* quote = after_encoding_prefix(start);
    const char* end = *quote == '"' || *quote == '\'' ? after_quoted(quote) : NULL;
    int kind;
    if (end) {
        kind = *quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
    } else if (is_digit(start[0]) || (start[0] == '.' && is_digit(start[1]))) {
        kind = TOKEN_NUMBER;
        end = after_number(start);
    } else if (name_character_at(start) > 0) {
        kind = TOKEN_IDENTIFIER;
        end = after_name(start);
    } else if (*start == '\0') {
        kind = TOKEN_END;
        end = start;
    } else {
        end = after_punctuator(start, &kind);
    }
    Token token = {.name = intern(start, (int)(end - start)),
                   .location = location_of(lexer, start),
                   .kind = (uint8_t)kind,
                   .follows_space = start != lexer->cursor};
    lexer->cursor = end;
    return token;
}

Lexer lexer_of(const SourceFile* file) {
    return (Lexer){file->text, file->text, file->start};
}

Tokens lex_text(const char* text, Location location) {
    Lexer lexer = {text, text, 0};
    Tokens tokens = {0};
    for (Token token = next_lexed(&lexer); token.kind != TOKEN_END && token.kind != TOKEN_NEWLINE;
         token = next_lexed(&lexer)) {
        token.location = location;
        PUSH_SCRATCH(tokens, token);
    }
    return tokens;
}
