// The cursor over the tokens, and the top of the grammar.

#include "parser.h"

#include "lexer.h"

#include <string.h>

const Token* advance(Parser* parser) {
    return parser->token->kind == TOKEN_END ? parser->token : parser->token++;
}

bool is_next(const Parser* parser, int kind) {
    return parser->token->kind == kind;
}

bool accept(Parser* parser, int kind) {
    if (!is_next(parser, kind)) {
        return false;
    }
    advance(parser);
    return true;
}

static _Noreturn void report_expected(const Token* token, Location location, const char* wanted) {
    if (token->kind == KEYWORD_UNSUPPORTED) {
        refuse(token->location, format("'%s'", token->name->text));
    }
    if (token->kind == TOKEN_END) {
        error_at(token[-1].location, "expected %s at end of input", wanted);
    }
    error_at(location, "expected %s before '%s'", wanted, token->name->text);
}

void expected(const Parser* parser, const char* wanted) {
    report_expected(parser->token, parser->token->location, wanted);
}

const Token* expect(Parser* parser, int kind, const char* wanted) {
    if (!is_next(parser, kind)) {
        expected(parser, wanted);
    }
    return advance(parser);
}

// A missing `;` or bracket is shown where it belongs: after the token before it.
void expect_sign(Parser* parser, char sign) {
    if (accept(parser, sign)) {
        return;
    }
    const Token* previous = parser->token - 1;
    Position position = position_of(previous->location);
    bool is_written_there = strncmp(position.line_text + position.offset_in_line,
                                    previous->name->text, (size_t)previous->name->length) == 0;
    Location after = previous->location + (Location)previous->name->length;
    report_expected(parser->token, is_written_there ? after : parser->token->location,
                    format("'%c'", sign));
}

void skip_parentheses(Parser* parser) {
    expect_sign(parser, '(');
    for (int depth = 1; depth > 0; advance(parser)) {
        if (is_next(parser, TOKEN_END)) {
            expected(parser, "')'");
        }
        depth += is_next(parser, '(') - is_next(parser, ')');
    }
}

void nest(Parser* parser) {
    if (++parser->nesting > MOST_NESTING) {
        error_at(parser->token->location, "this nests deeper than the limit of %d", MOST_NESTING);
    }
}

void unnest(Parser* parser) {
    parser->nesting--;
}

static _Noreturn void reject_stray(const Token* token) {
    unsigned char byte = (unsigned char)token->name->text[0];
    if (byte == '"' || byte == '\'') {
        error_at(token->location, "missing terminating %c character", byte);
    }
    if (byte == '\\' && token[1].kind == TOKEN_IDENTIFIER && strchr("uU", token[1].name->text[0])) {
        refuse(token->location, "universal character names in identifiers; write them in UTF-8");
    }
    error_at(token->location,
             byte > ' ' && byte < 0x7F ? "stray '%c' in program" : "stray '\\%o' in program", byte);
}

// Translation phase 7.
static void recognize_keywords(Tokens* tokens) {
    for (Token* token = tokens->items; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_IDENTIFIER && token->name->keyword) {
            token->kind = (uint8_t)token->name->keyword;
        } else if (token->kind == TOKEN_STRAY || token->kind == '#' || token->kind == TOKEN_PASTE) {
            reject_stray(token);
        }
    }
}

// file = (declaration | function-definition | ";")*
void translate(Tokens tokens, const FrontOptions* options, Program* program) {
    mark_keywords(options->has_gnu_keywords);
    recognize_keywords(&tokens);
    Parser parser = {.options = options, .program = program, .token = tokens.items};
    ArenaMark mark = mark_syntax();
    declare_builtin_types(&parser);
    while (!is_next(&parser, TOKEN_END)) {
        if (is_next(&parser, KEYWORD_ASM)) {
            refuse(parser.token->location, "inline assembly");
        }
        if (!accept(&parser, ';') && !accept(&parser, KEYWORD_EXTENSION)) {
            parse_declaration(&parser, NULL);
        }
    }
    finish_file_variables(&parser);
    rewind_syntax(mark);
}
