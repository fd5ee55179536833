// Reads which names a shared library offers, so that a missing one is an error now and not at run
// time.

#ifndef SELFCC_SHARED_LIBRARY_H
#define SELFCC_SHARED_LIBRARY_H

#include "../target/target.h"

typedef struct {
    const char* soname;
    Bytes symbols; // These are parts of the file.
    Bytes strings;
    Bytes symbol_versions;
    Bytes version_definitions;
} SharedLibrary;

// False if there is no such file, or it is not a shared library for the target.
bool read_shared_library(const char* path, const Target* target, SharedLibrary* library);

// False if the library lacks it.
bool find_export(const SharedLibrary* library, const Symbol* symbol, Import* import);

#endif
