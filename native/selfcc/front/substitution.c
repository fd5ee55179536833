// Builds a macro's replacement: its body with the arguments put in, and `#` and `##` carried out.

#include "preprocessing.h"

#include <string.h>

// Text that `#` and `##` make counts against the limit on tokens, or it could double without end.
enum { BYTES_PER_TOKEN = 4 };

typedef struct {
    Preprocessor* preprocessor;
    const Macro* macro;
    const Tokens* arguments;
    Tokens* expanded_arguments; // Each is made when it is first needed.
    Location site;
    Tokens result;
} Substitution;

static Tokens only(Token token) {
    Tokens tokens = {0};
    PUSH_SCRATCH(tokens, token);
    return tokens;
}

static Token stringize(Substitution* substitution, const Tokens* argument) {
    Bytes text = {0};
    append_byte(&text, '"');
    for (int index = 0; index < argument->count; index++) {
        const Token* token = &argument->items[index];
        count_tokens(substitution->preprocessor, 1 + token->name->length / BYTES_PER_TOKEN,
                     substitution->site);
        append_text(&text, index > 0 && token->follows_space ? " " : "");
        if (token->kind == TOKEN_STRING || token->kind == TOKEN_CHARACTER) {
            const Name* escaped = string_token(token->name->text, 0).name;
            append_bytes(&text, escaped->text + 1, (size_t)escaped->length - 2);
        } else {
            append_text(&text, token->name->text);
        }
    }
    append_byte(&text, '"');
    Tokens lexed = lex_text(text.data, substitution->site);
    if (lexed.count != 1) {
        error_at(substitution->site, "'#' makes %s, which is not a valid string", text.data);
    }
    return lexed.items[0];
}

static Token paste(Substitution* substitution, Token left, Token right) {
    count_tokens(substitution->preprocessor,
                 (left.name->length + right.name->length) / BYTES_PER_TOKEN, substitution->site);
    const char* text = format("%s%s", left.name->text, right.name->text);
    Tokens lexed = strncmp(text, "/*", 2) == 0 ? (Tokens){0} : lex_text(text, substitution->site);
    if (lexed.count != 1) {
        error_at(substitution->site,
                 "pasting \"%s\" and \"%s\" does not give a valid preprocessing token",
                 left.name->text, right.name->text);
    }
    lexed.items[0].follows_space = left.follows_space;
    return lexed.items[0];
}

static Tokens expanded_argument(Substitution* substitution, int parameter) {
    Tokens* expanded = &substitution->expanded_arguments[parameter];
    if (!expanded->items) {
        *expanded = expand_all(substitution->preprocessor, substitution->arguments[parameter]);
    }
    return *expanded;
}

static bool is_variable_arguments(const Macro* macro, const Token* token) {
    return macro->is_variadic && token->kind == TOKEN_PARAMETER &&
           token->parameter == macro->parameters.count - 1;
}

// `__VA_OPT__(tokens)` stands for its tokens if there are variable arguments, and otherwise for the
// empty argument. Returns the body with each of them resolved.
static Tokens with_options_resolved(Substitution* substitution) {
    const Macro* macro = substitution->macro;
    Token variable_arguments = {.kind = TOKEN_PARAMETER,
                                .parameter = (uint8_t)(macro->parameters.count - 1)};
    Tokens body = {0};
    for (int index = 0; index < macro->body.count; index++) {
        const Token* token = &macro->body.items[index];
        if (!name_is(token->name, "__VA_OPT__") ||
            token_in_line(&macro->body, index + 1, 0).kind != '(') {
            PUSH_SCRATCH(body, *token);
            continue;
        }
        bool is_kept = expanded_argument(substitution, variable_arguments.parameter).count > 0;
        int depth = 1;
        for (index += 2;; index++) {
            Token inner = token_in_line(&macro->body, index, 0);
            depth += (inner.kind == '(') - (inner.kind == ')');
            if (inner.kind == TOKEN_END) {
                error_at(token->location, "unterminated __VA_OPT__");
            } else if (depth == 0) {
                break;
            } else if (is_kept) {
                PUSH_SCRATCH(body, inner);
            }
        }
        if (!is_kept) {
            PUSH_SCRATCH(body, variable_arguments);
        }
    }
    return body;
}

static void append_tokens(Substitution* substitution, Tokens tokens, bool follows_space,
                          bool is_pasted) {
    count_tokens(substitution->preprocessor, tokens.count, substitution->site);
    for (int index = 0; index < tokens.count; index++) {
        Token token = tokens.items[index];
        if (index == 0 && is_pasted) {
            Token left = POP(substitution->result);
            token = paste(substitution, left, token);
        } else if (index == 0) {
            token.follows_space = follows_space;
        }
        PUSH_SCRATCH(substitution->result, token);
    }
}

Tokens substitute(Preprocessor* preprocessor, const Macro* macro, const Tokens* arguments,
                  Token name) {
    Substitution substitution = {preprocessor,  macro,
                                 arguments,     SCRATCH_ARRAY(Tokens, macro->parameters.count),
                                 name.location, {0}};
    Tokens body = macro->is_variadic ? with_options_resolved(&substitution) : macro->body;
    bool follows_paste = false;
    bool left_is_empty = true;
    for (int index = 0; index < body.count; index++) {
        Token token = body.items[index];
        const Token* next = index + 1 < body.count ? &body.items[index + 1] : &token;
        if (token.kind == TOKEN_PASTE) {
            follows_paste = true;
            continue;
        }
        token.location = name.location;
        Tokens piece = {&token, 1, 1};
        if (token.kind == '#' && next->kind == TOKEN_PARAMETER) {
            piece = only(stringize(&substitution, &arguments[next->parameter]));
            index++;
        } else if (token.kind == TOKEN_PARAMETER) {
            bool stays_as_written = follows_paste || next->kind == TOKEN_PASTE;
            piece = stays_as_written ? arguments[token.parameter]
                                     : expanded_argument(&substitution, token.parameter);
        }
        // In GNU C, `, ## __VA_ARGS__` pastes nothing, but drops the comma if no argument follows.
        bool has_left = follows_paste && !left_is_empty;
        if (has_left && LAST(substitution.result).kind == ',' &&
            is_variable_arguments(macro, &token)) {
            substitution.result.count -= piece.items == NULL;
            has_left = false;
        }
        append_tokens(&substitution, piece, index > 0 && token.follows_space, has_left);
        left_is_empty = piece.count == 0 && !has_left;
        follows_paste = false;
    }
    return substitution.result;
}
