#ifndef SELFCC_NAMES_H
#define SELFCC_NAMES_H

#include "memory.h"

// A spelling. There is one Name for each, so names are compared as pointers, and what a name
// means at the moment hangs on it and needs no table.
typedef struct Name {
    const char* text;
    int length;

    // These hold for one source file.
    int keyword;                  // Its TokenKind, or 0.
    struct Name* next_meaningful; // See `note_meaning`.
    struct Macro* macro;
    struct Binding* meaning; // As a variable, a function, a typedef or an enumerator.
    struct Binding* tag;
    struct Binding* label;
    struct Variable* linked; // What `extern` declarations of it refer to.

    // These hold for the whole program.
    struct Symbol* symbol;
    struct Symbol* runtime_symbol;
    struct Symbol* separate_symbol;         // See `start_separate_globals`.
    struct SourceFile* file;                // If it is a path that was read.
    const struct RuntimeFile* runtime_file; // The one that defines it.
} Name;

Name* intern(const char* text, int length);
Name* name_of(const char* text);
bool name_is(const Name* name, const char* text);

// Call it on giving a name one of the meanings that hold for one source file.
void note_meaning(Name* name);
Name* next_meaningful_name(const Name* name); // The first after null, and null after the last.
void forget_meanings_of_names(void);
void forget_all_names(void);

#endif
