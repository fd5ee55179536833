#ifndef SELFCC_PREPROCESSOR_H
#define SELFCC_PREPROCESSOR_H

#include "../base/bytes.h"
#include "../base/runtime_pack.h"
#include "token.h"

typedef struct {
    const RuntimeFiles* runtime;
    LIST(const char*) include_folders;
    const char* advice; // Follows the error for a missing <header>, unless it is null.
    // Directives that come first: predefined macros, and those of the options. May be null.
    SourceFile* prologue;
    bool reads_prelude; // The headers that it includes are never read again.
} PreprocessorOptions;

// Null if there is no such file. Each is read once for the whole program.
SourceFile* open_source(const RuntimeFiles* runtime, const char* path);

// The tokens are in scratch memory, and end with TOKEN_END.
Tokens preprocess(SourceFile* file, const PreprocessorOptions* options);

// As `-E` shows them.
void print_tokens(Bytes* text, const Tokens* tokens);

#endif
