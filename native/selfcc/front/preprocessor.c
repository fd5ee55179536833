#include "preprocessing.h"

#include <string.h>

Tokens preprocess(SourceFile* file, const PreprocessorOptions* options) {
    Preprocessor preprocessor = {.options = options};
    define_special_macros();
    enter_file(&preprocessor, file, -1);
    if (options->prologue) {
        enter_file(&preprocessor, options->prologue, -1);
    }
    int likely_count = (int)(file->length / USUAL_BYTES_PER_TOKEN);
    Tokens tokens = {SCRATCH_ARRAY(Token, likely_count), 0, likely_count};
    Token token;
    do {
        token = next_expanded(&preprocessor);
        token.pack = preprocessor.pack;
        PUSH_SCRATCH(tokens, token);
    } while (token.kind != TOKEN_END);
    return tokens;
}

// Whether the two, written together, would be read as something else.
static bool would_merge(const Token* left, const Token* right) {
    if (left->kind == TOKEN_STRING || left->kind == TOKEN_CHARACTER) {
        return false;
    }
    bool may_start_comment = left->kind == '/' && strchr("/*", right->name->text[0]);
    if (may_start_comment || (left->kind == '.' && right->kind == '.')) {
        return true;
    }
    Tokens together = lex_text(format("%s%s", left->name->text, right->name->text), left->location);
    return together.items[0].name != left->name;
}

static void print_line_marker(Bytes* text, const Position* position) {
    if (text->size > 0) {
        append_byte(text, '\n');
    }
    append_format(text, "# %d %s\n", position->line, string_token(position->path, 0).name->text);
}

void print_tokens(Bytes* text, const Tokens* tokens) {
    enum { MOST_BLANK_LINES = 8 };

    Position printed = {0};
    int pack = 0;
    for (const Token* token = tokens->items; token->kind != TOKEN_END; token++) {
        if (token->pack != pack) {
            pack = token->pack;
            append_text(text, pack ? format("\n#pragma pack(%d)", pack) : "\n#pragma pack()");
            printed.path = NULL;
        }
        Position position = position_of(token->location);
        int64_t lines_ahead = (int64_t)position.line - printed.line;
        bool needs_marker = position.path != printed.path || lines_ahead > MOST_BLANK_LINES;
        if (needs_marker) {
            print_line_marker(text, &position);
        }
        for (int line = 0; !needs_marker && line < lines_ahead; line++) {
            append_byte(text, '\n');
        }
        if (needs_marker || lines_ahead > 0) {
            append_format(text, "%*s", (int)strspn(position.line_text, " \t"), "");
            printed = position;
        } else if (token->follows_space || would_merge(token - 1, token)) {
            append_byte(text, ' ');
        }
        append_text(text, token->name->text);
    }
    append_byte(text, '\n');
}
