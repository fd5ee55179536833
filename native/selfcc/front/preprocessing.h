// What the parts of the preprocessor share.

#ifndef SELFCC_PREPROCESSING_H
#define SELFCC_PREPROCESSING_H

#include "../base/diagnostics.h"
#include "../base/limits.h"
#include "lexer.h"
#include "preprocessor.h"

enum { USUAL_BYTES_PER_TOKEN = 12 };

typedef struct Preprocessor Preprocessor;

typedef struct Macro {
    bool is_function_like;
    bool is_variadic;
    bool is_active; // Its expansion is being read.
    LIST(Name*) parameters;
    Tokens body;
    void (*act)(Preprocessor* preprocessor, Token name); // For `__LINE__` and its kin.
} Macro;

// Tokens that are read before anything more from the file.
typedef struct {
    Tokens tokens;
    int next;
    Macro* macro;
    bool is_barrier; // Reading stops at its end.
} Context;

typedef struct {
    SourceFile* file;
    Lexer lexer;
    bool is_at_line_start;
    int folder; // Where it was found, among `include_folders`; or -1.
    int outer_conditionals;
    int unguarded_items; // Tokens and directives outside all of its conditionals.
    Name* guard;
} Inclusion;

typedef struct {
    Location location;
    bool was_taken;
    bool had_else;
} Conditional;

typedef struct {
    Name* name;
    Macro* macro;
} SavedMacro;

struct Preprocessor {
    const PreprocessorOptions* options;
    LIST(Inclusion) inclusions;
    LIST(Conditional) conditionals;
    LIST(Context) contexts;
    LIST(const SourceFile*) files_read_once;
    LIST(SavedMacro) saved_macros;
    LIST(uint8_t) saved_packs;
    uint8_t pack;
    bool is_in_condition;
    int counter;
    int argument_depth;
    int include_count;
    int64_t token_count;
};

// The token at `index`, or TOKEN_END at the line's end.
Token token_in_line(const Tokens* line, int index, Location directive);

// directives.c
Token next_from_file(Preprocessor* preprocessor);
void count_tokens(Preprocessor* preprocessor, int64_t count, Location location);

// includes.c
void enter_file(Preprocessor* preprocessor, SourceFile* file, int folder);
void include_header(Preprocessor* preprocessor, Tokens line, Location directive, bool is_next);
bool has_header(Preprocessor* preprocessor, Tokens line, Location directive);

// macros.c
void define_macro(Tokens line, Location directive);
void define_special_macros(void);
Name* macro_name_in(const Tokens* line, Location directive);
Token string_token(const char* text, Location location);
Token number_token(int number, Location location);

// expansion.c
Token next_unexpanded(Preprocessor* preprocessor);
Token next_expanded(Preprocessor* preprocessor);
void put_back(Preprocessor* preprocessor, Token token);
Tokens expand_all(Preprocessor* preprocessor, Tokens tokens);
const char* spell_tokens(const Tokens* tokens);

// substitution.c
Tokens substitute(Preprocessor* preprocessor, const Macro* macro, const Tokens* arguments,
                  Token name);

// conditions.c
bool evaluate_condition(Preprocessor* preprocessor, Tokens line, Location directive);

// pragmas.c
void run_pragma(Preprocessor* preprocessor, Tokens line, Location directive);

#endif
