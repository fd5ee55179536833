// The files of native/runtime, which selfcc carries inside itself.

#ifndef SELFCC_RUNTIME_PACK_H
#define SELFCC_RUNTIME_PACK_H

#include "names.h"
#include "sources.h"

// A path, a zero, that file's text, a zero, and so on; then one more zero. The build generates it.
// When selfcc compiles a program that lacks it, which is to say itself, it hands on its own.
extern const char selfcc_runtime_pack[];

// Paths that start with this name files of the pack.
#define RUNTIME_FOLDER "<selfcc>/"

typedef struct RuntimeFile {
    const char* path; // Such as "include/stdio.h".
    const char* text;
    size_t size;
} RuntimeFile;

typedef LIST(RuntimeFile) RuntimeFiles;

bool is_runtime_path(const char* path);
RuntimeFiles unpack_runtime(void);
const RuntimeFile* find_runtime_file(const RuntimeFiles* files, const char* path);

// The runtime is laid out so that every global is declared from the first column, and nothing else
// is. That finds a name without parsing. Returns the name that this line declares, or null.
Name* global_declared_on(const char* line);

#endif
