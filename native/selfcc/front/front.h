// The front end: from one file's tokens to functions and data of the program.

#ifndef SELFCC_FRONT_H
#define SELFCC_FRONT_H

#include "../target/target.h"
#include "token.h"

#include "../base/runtime_pack.h"

typedef struct {
    const Target* target;
    const RuntimeFiles* runtime;
    bool has_gnu_keywords;
    bool has_gnu89_inline;
    bool lets_integers_wrap;
    bool may_have_threads;
    bool is_runtime; // Its definitions give way to the user's.
} FrontOptions;

// Adds what the file defines to `program`. Its functions' IR has not been tidied yet.
void translate(Tokens tokens, const FrontOptions* options, Program* program);

#endif
