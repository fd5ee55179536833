// Takes source files, the user's and the runtime's, through the front end into one program.

#ifndef SELFCC_COMPILATION_H
#define SELFCC_COMPILATION_H

#include "../front/prelude.h"
#include "../front/preprocessor.h"
#include "../specialiser/specialiser.h"
#include "options.h"

typedef struct {
    const Options* options;
    RuntimeFiles runtime;
    PreprocessorOptions for_user;
    PreprocessorOptions for_runtime; // The user's options must not reach the runtime.
    Prelude* prelude;                // Null until it is needed.
    bool is_of_object;               // Of one file of the runtime, and not of a program.
    Program program;
    Specialiser* specialiser;
} Compilation;

Compilation* start_compilation(const Options* options);
Compilation* start_object_compilation(const Compilation* of_program);
SourceFile* open_user_source(Compilation* compilation, const char* path);
void preprocess_source(Compilation* compilation, SourceFile* file, Bytes* text);
void compile_source(Compilation* compilation, SourceFile* file);
void compile_runtime_file(Compilation* compilation, const RuntimeFile* file);

// Frees everything, so that another compilation can start.
void end_compilation(void);

#endif
