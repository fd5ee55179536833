// `#define`, and the macros whose value the preprocessor computes.

#include "preprocessing.h"

#include <string.h>

enum { MOST_PARAMETERS = 255 };

Name* macro_name_in(const Tokens* line, Location directive) {
    Token token = token_in_line(line, 0, directive);
    if (token.kind != TOKEN_IDENTIFIER) {
        error_at(token.location, "macro names must be identifiers");
    }
    if (name_is(token.name, "defined")) {
        error_at(token.location, "\"defined\" cannot be used as a macro name");
    }
    return token.name;
}

static int parameter_index(const Macro* macro, const Name* name) {
    for (int index = 0; index < macro->parameters.count; index++) {
        if (macro->parameters.items[index] == name) {
            return index;
        }
    }
    return -1;
}

static void add_parameter(Macro* macro, Name* name, Location location) {
    if (parameter_index(macro, name) >= 0) {
        error_at(location, "duplicate macro parameter \"%s\"", name->text);
    }
    if (macro->parameters.count == MOST_PARAMETERS) {
        error_at(location, "a macro has more than the limit of %d parameters", MOST_PARAMETERS);
    }
    PUSH_SCRATCH(macro->parameters, name);
}

// parameters = "(" ((name ",")* (name | name "..." | "..."))? ")"
// Returns the index of the token after them.
static int read_parameters(Macro* macro, const Tokens* line, Location directive) {
    int next = 2;
    if (token_in_line(line, next, directive).kind == ')') {
        return next + 1;
    }
    for (;;) {
        Token token = token_in_line(line, next++, directive);
        if (token.kind == TOKEN_IDENTIFIER) {
            add_parameter(macro, token.name, token.location);
            token = token_in_line(line, next++, directive);
        } else if (token.kind == TOKEN_ELLIPSIS) {
            add_parameter(macro, name_of("__VA_ARGS__"), token.location);
        } else {
            error_at(token.location, "expected parameter name, found \"%s\"", token.name->text);
        }
        if (token.kind == TOKEN_ELLIPSIS) {
            macro->is_variadic = true;
            token = token_in_line(line, next++, directive);
        }
        if (token.kind == ')') {
            return next;
        }
        if (token.kind != ',' || macro->is_variadic) {
            error_at(token.location, "expected ',' or ')', found \"%s\"", token.name->text);
        }
    }
}

static void check_body(const Macro* macro) {
    const Tokens* body = &macro->body;
    for (int index = 0; index < body->count; index++) {
        const Token* token = &body->items[index];
        bool is_last = index == body->count - 1;
        if (token->kind == TOKEN_PASTE && (index == 0 || is_last)) {
            error_at(token->location, "'##' cannot appear at either end of a macro expansion");
        }
        if (token->kind == '#' && macro->is_function_like &&
            (is_last || token[1].kind != TOKEN_PARAMETER)) {
            if (!is_last && name_is(token[1].name, "__VA_OPT__")) {
                refuse(token->location, "'#__VA_OPT__'");
            }
            error_at(token->location, "'#' is not followed by a macro parameter");
        }
    }
}

static bool have_same_body(const Macro* left, const Macro* right) {
    if (left->body.count != right->body.count ||
        left->parameters.count != right->parameters.count) {
        return false;
    }
    for (int index = 0; index < left->body.count; index++) {
        if (left->body.items[index].name != right->body.items[index].name) {
            return false;
        }
    }
    return true;
}

void define_macro(Tokens line, Location directive) {
    Name* name = macro_name_in(&line, directive);
    Macro* macro = SCRATCH(Macro);
    macro->is_function_like =
        line.count > 1 && line.items[1].kind == '(' && !line.items[1].follows_space;
    int first = macro->is_function_like ? read_parameters(macro, &line, directive) : 1;
    macro->body = (Tokens){line.items + first, line.count - first, line.count - first};
    for (int index = 0; index < macro->body.count; index++) {
        Token* token = &macro->body.items[index];
        int parameter = parameter_index(macro, token->name);
        if (parameter >= 0) {
            token->kind = TOKEN_PARAMETER;
            token->parameter = (uint8_t)parameter;
        }
    }
    check_body(macro);
    if (name->macro && !have_same_body(name->macro, macro) &&
        strncmp(position_of(directive).path, RUNTIME_FOLDER, strlen(RUNTIME_FOLDER)) != 0) {
        warn_at(line.items[0].location, "\"%s\" redefined", name->text);
    }
    name->macro = macro;
    note_meaning(name);
}

Token string_token(const char* text, Location location) {
    Bytes quoted = {0};
    append_byte(&quoted, '"');
    for (; *text; text++) {
        append_text(&quoted, *text == '"' || *text == '\\' ? "\\" : "");
        append_byte(&quoted, *text);
    }
    append_byte(&quoted, '"');
    return (Token){.name = name_of(quoted.data), .location = location, .kind = TOKEN_STRING};
}

Token number_token(int number, Location location) {
    return (Token){
        .name = name_of(format("%d", number)), .location = location, .kind = TOKEN_NUMBER};
}

static void put_in_place_of(Preprocessor* preprocessor, Token name, Token token) {
    token.follows_space = name.follows_space;
    put_back(preprocessor, token);
}

static void expand_file(Preprocessor* preprocessor, Token name) {
    put_in_place_of(preprocessor, name,
                    string_token(position_of(name.location).path, name.location));
}

static void expand_line(Preprocessor* preprocessor, Token name) {
    put_in_place_of(preprocessor, name,
                    number_token(position_of(name.location).line, name.location));
}

static void expand_counter(Preprocessor* preprocessor, Token name) {
    put_in_place_of(preprocessor, name, number_token(preprocessor->counter++, name.location));
}

static Tokens read_operand(Preprocessor* preprocessor, Token name) {
    Tokens operand = {0};
    Token token = next_unexpanded(preprocessor);
    if (token.kind == '(') {
        for (token = next_unexpanded(preprocessor); token.kind != ')' && token.kind != TOKEN_END;
             token = next_unexpanded(preprocessor)) {
            PUSH_SCRATCH(operand, token);
        }
    }
    if (token.kind != ')' || operand.count == 0) {
        error_at(name.location, "%s takes an operand in parentheses", name.name->text);
    }
    return operand;
}

static void expand_has_include(Preprocessor* preprocessor, Token name) {
    bool is_there = has_header(preprocessor, read_operand(preprocessor, name), name.location);
    put_in_place_of(preprocessor, name, number_token(is_there, name.location));
}

static void expand_pragma(Preprocessor* preprocessor, Token name) {
    Tokens operand = expand_all(preprocessor, read_operand(preprocessor, name));
    if (operand.count != 1 || operand.items[0].kind != TOKEN_STRING) {
        error_at(name.location, "_Pragma takes a parenthesized string literal");
    }
    Bytes text = {0};
    append_text(&text, "");
    for (const char* quoted = strchr(operand.items[0].name->text, '"') + 1; *quoted != '"';
         quoted++) {
        quoted += *quoted == '\\';
        append_byte(&text, *quoted);
    }
    run_pragma(preprocessor, lex_text(text.data, name.location), name.location);
}

static void define_special(const char* name, void (*act)(Preprocessor*, Token)) {
    Macro* macro = SCRATCH(Macro);
    macro->act = act;
    name_of(name)->macro = macro;
    note_meaning(name_of(name));
}

void define_special_macros(void) {
    define_special("__FILE__", expand_file);
    define_special("__LINE__", expand_line);
    define_special("__COUNTER__", expand_counter);
    define_special("__has_include", expand_has_include);
    define_special("_Pragma", expand_pragma);
}
