// Macro expansion. A macro's replacement goes onto a stack of contexts, and is read from there like
// any other input. While its context is on the stack the macro is active, and does not expand.

#include "preprocessing.h"

static void push_context(Preprocessor* preprocessor, Context context) {
    PUSH_SCRATCH(preprocessor->contexts, context);
}

void put_back(Preprocessor* preprocessor, Token token) {
    // The end comes again by itself.
    if (token.kind != TOKEN_END) {
        Token* copy = SCRATCH(Token);
        *copy = token;
        push_context(preprocessor, (Context){.tokens = {copy, 1, 1}});
    }
}

Token next_unexpanded(Preprocessor* preprocessor) {
    while (preprocessor->contexts.count > 0) {
        Context* context = &LAST(preprocessor->contexts);
        if (context->next < context->tokens.count) {
            Token token = context->tokens.items[context->next++];
            token.is_painted |= token.name->macro && token.name->macro->is_active;
            return token;
        }
        if (context->is_barrier) {
            return token_in_line(&context->tokens, context->next, 0);
        }
        if (context->macro) {
            context->macro->is_active = false;
        }
        preprocessor->contexts.count--;
    }
    return next_from_file(preprocessor);
}

static void check_argument_count(const Macro* macro, Token name, int count) {
    int wanted = macro->parameters.count;
    if (count > wanted) {
        error_at(name.location, "macro \"%s\" passed %d arguments, but takes just %d",
                 name.name->text, count, wanted);
    }
    if (count < wanted - macro->is_variadic) {
        error_at(name.location, "macro \"%s\" requires %d arguments, but only %d given",
                 name.name->text, wanted, count);
    }
}

// From after the "(". Returns one list of tokens for each parameter.
static const Tokens* read_arguments(Preprocessor* preprocessor, const Macro* macro, Token name) {
    LIST(Tokens) arguments = {0};
    PUSH_SCRATCH(arguments, (Tokens){0});
    int depth = 0;
    for (Token token = next_unexpanded(preprocessor); depth > 0 || token.kind != ')';
         token = next_unexpanded(preprocessor)) {
        if (token.kind == TOKEN_END) {
            error_at(name.location, "unterminated argument list invoking macro \"%s\"",
                     name.name->text);
        }
        count_tokens(preprocessor, 1, name.location);
        depth += (token.kind == '(') - (token.kind == ')');
        bool takes_the_rest = macro->is_variadic && arguments.count == macro->parameters.count;
        if (token.kind == ',' && depth == 0 && !takes_the_rest) {
            PUSH_SCRATCH(arguments, (Tokens){.items = SCRATCH(Token)}); // Empty, but not left out.
        } else {
            PUSH_SCRATCH(LAST(arguments), token);
        }
    }
    bool has_none =
        macro->parameters.count == 0 && arguments.count == 1 && arguments.items[0].count == 0;
    check_argument_count(macro, name, has_none ? 0 : arguments.count);
    PUSH_SCRATCH(arguments, (Tokens){0}); // The variable ones may be left out.
    return arguments.items;
}

// False if it is only the name of a function-like macro, without arguments.
static bool expand_macro(Preprocessor* preprocessor, Token name) {
    Macro* macro = name.name->macro;
    if (macro->act) {
        macro->act(preprocessor, name);
        return true;
    }
    const Tokens* arguments = NULL;
    if (macro->is_function_like) {
        Token next = next_unexpanded(preprocessor);
        if (next.kind != '(') {
            put_back(preprocessor, next);
            return false;
        }
        arguments = read_arguments(preprocessor, macro, name);
    }
    Tokens replacement = substitute(preprocessor, macro, arguments, name);
    macro->is_active = true;
    push_context(preprocessor, (Context){.tokens = replacement, .macro = macro});
    return true;
}

// defined = "defined" (name | "(" name ")")
static Token evaluate_defined(Preprocessor* preprocessor, Token keyword) {
    Token operand = next_unexpanded(preprocessor);
    bool is_enclosed = operand.kind == '(';
    if (is_enclosed) {
        operand = next_unexpanded(preprocessor);
    }
    if (operand.kind != TOKEN_IDENTIFIER) {
        error_at(keyword.location, "operator \"defined\" requires an identifier");
    }
    if (is_enclosed && next_unexpanded(preprocessor).kind != ')') {
        error_at(operand.location, "missing ')' after \"defined\"");
    }
    return number_token(operand.name->macro != NULL, keyword.location);
}

Token next_expanded(Preprocessor* preprocessor) {
    bool follows_space = false;
    for (;;) {
        Token token = next_unexpanded(preprocessor);
        token.follows_space |= follows_space;
        if (preprocessor->is_in_condition && name_is(token.name, "defined")) {
            return evaluate_defined(preprocessor, token);
        }
        if (!token.name->macro || token.is_painted || !expand_macro(preprocessor, token)) {
            return token;
        }
        follows_space = token.follows_space;
    }
}

Tokens expand_all(Preprocessor* preprocessor, Tokens tokens) {
    if (++preprocessor->argument_depth > MOST_NESTING) {
        error_at(token_in_line(&tokens, 0, 0).location,
                 "macro arguments nest deeper than the limit of %d", MOST_NESTING);
    }
    push_context(preprocessor, (Context){.tokens = tokens, .is_barrier = true});
    Tokens expanded = {0};
    for (Token token = next_expanded(preprocessor); token.kind != TOKEN_END;
         token = next_expanded(preprocessor)) {
        PUSH_SCRATCH(expanded, token);
    }
    preprocessor->contexts.count--;
    preprocessor->argument_depth--;
    return expanded;
}

const char* spell_tokens(const Tokens* tokens) {
    Bytes text = {0};
    append_text(&text, "");
    for (int index = 0; index < tokens->count; index++) {
        append_text(&text, index > 0 && tokens->items[index].follows_space ? " " : "");
        append_text(&text, tokens->items[index].name->text);
    }
    return text.data;
}
