// Reads the files: obeys their directives, skips what conditionals leave out, and hands on the
// rest.

#include "preprocessing.h"

#include <stdlib.h>
#include <string.h>

void count_tokens(Preprocessor* preprocessor, int64_t count, Location location) {
    preprocessor->token_count += count;
    if (preprocessor->token_count > MOST_TOKENS) {
        error_at(location, "this file and its macros make more than the limit of %d tokens",
                 MOST_TOKENS);
    }
}

Token token_in_line(const Tokens* line, int index, Location directive) {
    if (index < line->count) {
        return line->items[index];
    }
    return (Token){.name = name_of(""),
                   .location = line->count > 0 ? LAST(*line).location : directive};
}

static Inclusion* current_inclusion(Preprocessor* preprocessor) {
    return &LAST(preprocessor->inclusions);
}

static Tokens rest_of_line(Preprocessor* preprocessor) {
    Lexer* lexer = &current_inclusion(preprocessor)->lexer;
    Tokens line = {0};
    for (Token token = next_lexed(lexer); token.kind != TOKEN_NEWLINE && token.kind != TOKEN_END;
         token = next_lexed(lexer)) {
        count_tokens(preprocessor, 1, token.location);
        PUSH_SCRATCH(line, token);
    }
    return line;
}

static bool opens_conditional(const Name* name) {
    return name_is(name, "if") || name_is(name, "ifdef") || name_is(name, "ifndef");
}

// Stops just before the `#elif`, `#else` or `#endif` that ends this group.
static void skip_group(Preprocessor* preprocessor) {
    Lexer* lexer = &current_inclusion(preprocessor)->lexer;
    for (int depth = 0; *lexer->cursor;) {
        const char* line_start = lexer->cursor;
        Token token = next_lexed(lexer);
        if (token.kind == '#') {
            token = next_lexed(lexer);
            bool is_end = name_is(token.name, "endif");
            if (depth == 0 &&
                (is_end || name_is(token.name, "elif") || name_is(token.name, "else"))) {
                lexer->cursor = line_start;
                return;
            }
            depth += opens_conditional(token.name) - is_end;
        }
        if (token.kind != TOKEN_NEWLINE) {
            skip_line(lexer);
        }
        count_tokens(preprocessor, 1 + (lexer->cursor - line_start) / USUAL_BYTES_PER_TOKEN,
                     token.location);
    }
}

static void take_or_skip_group(Preprocessor* preprocessor, bool is_taken) {
    if (is_taken) {
        LAST(preprocessor->conditionals).was_taken = true;
    } else {
        skip_group(preprocessor);
    }
}

static void open_conditional(Preprocessor* preprocessor, Token directive, Tokens line) {
    bool holds;
    if (name_is(directive.name, "if")) {
        holds = evaluate_condition(preprocessor, line, directive.location);
    } else {
        Name* name = macro_name_in(&line, directive.location);
        bool wants_macro = name_is(directive.name, "ifdef");
        holds = (name->macro != NULL) == wants_macro;
        Inclusion* inclusion = current_inclusion(preprocessor);
        if (!wants_macro && preprocessor->conditionals.count == inclusion->outer_conditionals) {
            inclusion->guard = name;
        }
    }
    PUSH_SCRATCH(preprocessor->conditionals, (Conditional){.location = directive.location});
    take_or_skip_group(preprocessor, holds);
}

static void continue_conditional(Preprocessor* preprocessor, Token directive, Tokens line) {
    Inclusion* inclusion = current_inclusion(preprocessor);
    if (preprocessor->conditionals.count == inclusion->outer_conditionals) {
        error_at(directive.location, "#%s without #if", directive.name->text);
    }
    if (name_is(directive.name, "endif")) {
        preprocessor->conditionals.count--;
        return;
    }
    Conditional* conditional = &LAST(preprocessor->conditionals);
    if (conditional->had_else) {
        error_at(directive.location, "#%s after #else", directive.name->text);
    }
    if (preprocessor->conditionals.count == inclusion->outer_conditionals + 1) {
        inclusion->guard = NULL;
    }
    conditional->had_else = name_is(directive.name, "else");
    take_or_skip_group(
        preprocessor,
        !conditional->was_taken &&
            (conditional->had_else || evaluate_condition(preprocessor, line, directive.location)));
}

static void mark_line(Preprocessor* preprocessor, Token number, Token path) {
    const char* digits = number.name->text;
    if (number.kind != TOKEN_NUMBER || digits[strspn(digits, "0123456789")] != '\0' ||
        strtoull(digits, NULL, 10) > INT32_MAX) {
        error_at(number.location, "\"%s\" after #line is not a positive integer", digits);
    }
    if (path.kind != TOKEN_END && (path.kind != TOKEN_STRING || path.name->text[0] != '"')) {
        error_at(path.location, "\"%s\" is not a valid filename", path.name->text);
    }
    Position position = position_of(number.location);
    LineMark mark = {position.physical_line + 1, (int)strtoull(digits, NULL, 10), position.path};
    if (path.kind == TOKEN_STRING) {
        mark.path = intern(path.name->text + 1, path.name->length - 2)->text;
    }
    PUSH(current_inclusion(preprocessor)->file->marks, mark);
}

static void run_directive(Preprocessor* preprocessor) {
    Token directive = next_lexed(&current_inclusion(preprocessor)->lexer);
    if (directive.kind == TOKEN_NEWLINE) {
        return;
    }
    Tokens line = rest_of_line(preprocessor);
    const Name* name = directive.name;
    Location location = directive.location;
    if (name_is(name, "define")) {
        define_macro(line, location);
    } else if (name_is(name, "undef")) {
        macro_name_in(&line, location)->macro = NULL;
    } else if (opens_conditional(name)) {
        open_conditional(preprocessor, directive, line);
    } else if (name_is(name, "elif") || name_is(name, "else") || name_is(name, "endif")) {
        continue_conditional(preprocessor, directive, line);
    } else if (name_is(name, "include") || name_is(name, "include_next")) {
        include_header(preprocessor, line, location, name_is(name, "include_next"));
    } else if (name_is(name, "line")) {
        line = expand_all(preprocessor, line);
        mark_line(preprocessor, token_in_line(&line, 0, location),
                  token_in_line(&line, 1, location));
    } else if (directive.kind == TOKEN_NUMBER) {
        mark_line(preprocessor, directive, token_in_line(&line, 0, location));
    } else if (name_is(name, "pragma")) {
        run_pragma(preprocessor, line, location);
    } else if (name_is(name, "error")) {
        error_at(location, "#error %s", spell_tokens(&line));
    } else if (name_is(name, "warning")) {
        warn_at(location, "#warning %s", spell_tokens(&line));
    } else if (!name_is(name, "ident")) {
        error_at(location, "invalid preprocessing directive #%s", name->text);
    }
}

static void leave_file(Preprocessor* preprocessor) {
    const Inclusion* inclusion = current_inclusion(preprocessor);
    if (preprocessor->conditionals.count > inclusion->outer_conditionals) {
        error_at(LAST(preprocessor->conditionals).location, "unterminated #if");
    }
    if (inclusion->unguarded_items == 1) {
        inclusion->file->guard = inclusion->guard;
    }
}

Token next_from_file(Preprocessor* preprocessor) {
    for (;;) {
        Inclusion* inclusion = current_inclusion(preprocessor);
        Token token = next_lexed(&inclusion->lexer);
        if (token.kind == TOKEN_NEWLINE) {
            inclusion->is_at_line_start = true;
            continue;
        }
        if (token.kind == TOKEN_END) {
            leave_file(preprocessor);
            if (preprocessor->inclusions.count == 1) {
                return token;
            }
            preprocessor->inclusions.count--;
            continue;
        }
        inclusion->unguarded_items +=
            preprocessor->conditionals.count == inclusion->outer_conditionals;
        if (token.kind == '#' && inclusion->is_at_line_start) {
            run_directive(preprocessor);
            continue;
        }
        count_tokens(preprocessor, 1, token.location);
        token.follows_space |= inclusion->is_at_line_start;
        inclusion->is_at_line_start = false;
        return token;
    }
}
