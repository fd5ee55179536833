#include "lexer.h"

#include "../base/diagnostics.h"

#include <string.h>

typedef struct {
    const char* text;
    int kind;
} Spelling;

// Each comes before those that it starts with.
static const Spelling long_punctuators[] = {{"->", TOKEN_ARROW},
                                            {"==", TOKEN_EQUAL},
                                            {"!=", TOKEN_NOT_EQUAL},
                                            {"&&", TOKEN_AND},
                                            {"||", TOKEN_OR},
                                            {"++", TOKEN_INCREMENT},
                                            {"%:%:", TOKEN_PASTE},
                                            {"...", TOKEN_ELLIPSIS},
                                            {"<<=", TOKEN_COMPOUND_ASSIGNMENT},
                                            {">>=", TOKEN_COMPOUND_ASSIGNMENT},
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
    return (unsigned)((character | ' ') - 'a') < 26 || character == '_' || character == '$';
}

// What `is_letter` and `is_digit` say, by a table: names are most of the text.
static bool is_name_byte[256];

// The punctuators of one character, and the line's end.
static Name* names_of_bytes[256];

void start_lexing(void) {
    for (int byte = 0; byte < 128; byte++) {
        char character = (char)byte;
        is_name_byte[byte] = is_letter(character) || is_digit(character);
        bool is_sign = byte != 0 && strchr("\n(),;*{}=[].&+-!<>?:/%|^~#", byte);
        names_of_bytes[byte] = is_sign ? intern(&character, 1) : NULL;
    }
}

// How many bytes of a letter outside ASCII start here. All but the Latin-1 and general punctuation
// blocks count as letters; those hold the look-alikes that word processors put into code.
static int foreign_letter_at(const char* text) {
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
        while (*text == ' ') {
            text++;
        }
        if (*text == '\t' || *text == '\f' || *text == '\v') {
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
    for (int length = 1; length > 0; text += length) {
        while (is_name_byte[(unsigned char)*text]) {
            text++;
        }
        length = foreign_letter_at(text);
    }
    return text;
}

// A "preprocessing number" is anything that looks like one; literals.c reads it later.
static const char* after_number(const char* text) {
    for (;; text++) {
        bool is_exponent_sign = (*text == '+' || *text == '-') && strchr("eEpP", text[-1]);
        if (!is_name_byte[(unsigned char)*text] && *text != '.' && !is_exponent_sign) {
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

static bool is_encoding_prefix(const char* start, const char* end) {
    if (end - start == 2) {
        return start[0] == 'u' && start[1] == '8' && *end == '"';
    }
    return end - start == 1 && (*start == 'L' || *start == 'u' || *start == 'U');
}

static const char* after_punctuator(const char* text, int* kind) {
    static const bool can_come_second[256] = {
        ['='] = true, ['+'] = true, ['-'] = true, ['<'] = true, ['>'] = true, ['&'] = true,
        ['|'] = true, ['#'] = true, ['.'] = true, [':'] = true, ['%'] = true};
    bool may_be_long = can_come_second[(unsigned char)text[1]];
    for (int index = 0; may_be_long && index < COUNT_OF(long_punctuators); index++) {
        const char* spelling = long_punctuators[index].text;
        int length = 0;
        while (spelling[length] && spelling[length] == text[length]) {
            length++;
        }
        if (!spelling[length]) {
            *kind = long_punctuators[index].kind;
            return text + length;
        }
    }
    *kind = names_of_bytes[(unsigned char)*text] ? *text : TOKEN_STRAY;
    return text + 1;
}

static const char* after_token(const char* start, int* kind) {
    // Half of all tokens are these, which start no longer one.
    static const bool stands_alone[256] = {
        ['\n'] = true, ['('] = true, [')'] = true, [','] = true, [';'] = true,
        ['{'] = true,  ['}'] = true, ['['] = true, [']'] = true};
    if (stands_alone[(unsigned char)*start]) {
        *kind = (unsigned char)*start;
        return start + 1;
    }
    if (is_digit(start[0]) || (start[0] == '.' && is_digit(start[1]))) {
        *kind = TOKEN_NUMBER;
        return after_number(start);
    }
    const char* end = after_name(start);
    bool is_quoted =
        (*end == '"' || *end == '\'') && (end == start || is_encoding_prefix(start, end));
    const char* end_of_quoted = is_quoted ? after_quoted(end) : NULL;
    if (end_of_quoted) {
        *kind = *end == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
        return end_of_quoted;
    }
    if (end > start || *start == '\0') {
        *kind = end > start ? TOKEN_IDENTIFIER : TOKEN_END;
        return end;
    }
    return after_punctuator(start, kind);
}

Token next_lexed(Lexer* lexer) {
    const char* start = after_blanks_and_comments(lexer, lexer->cursor);
    int kind;
    const char* end = after_token(start, &kind);
    Name* name = end - start == 1 ? names_of_bytes[(unsigned char)*start] : NULL;
    Token token = {.name = name ? name : intern(start, (int)(end - start)),
                   .location = location_of(lexer, start),
                   .kind = (uint8_t)kind,
                   .follows_space = start != lexer->cursor};
    lexer->cursor = end;
    return token;
}

// Only a quote or a comment can hide a line's end, or seem to start a comment.
void skip_line(Lexer* lexer) {
    const char* text = lexer->cursor;
    for (;;) {
        text += strcspn(text, "\n\"'/");
        if (*text == '\n' || *text == '\0') {
            lexer->cursor = text + (*text == '\n');
            return;
        }
        const char* end =
            *text == '/' ? after_blanks_and_comments(lexer, text) : after_quoted(text);
        text = end && end > text ? end : text + 1;
    }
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
