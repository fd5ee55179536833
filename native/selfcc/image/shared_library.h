// Reads which names a shared library offers, so that a missing one is an error now and not at run
// time.

#ifndef SELFCC_SHARED_LIBRARY_H
#define SELFCC_SHARED_LIBRARY_H

#include "../target/target.h"

typedef struct {
    Name* name;
    const char* version; // May be null.
    bool is_thread_local;
} Export;

typedef struct {
    const char* name; // What a program must ask the system for.
    LIST(Export) exports;
} SharedLibrary;

// False if there is no such file, or it is not a shared library for the target.
bool read_shared_library(const char* path, const Target* target, SharedLibrary* library);

// From one of the runtime's `.exports` files: comments, the library's name, and then its exports.
SharedLibrary library_of_list(const char* text);

// False if the library lacks that name.
bool import_from(const SharedLibrary* library, const char* name, Symbol* symbol);

bool read_elf_library(Bytes file, const Target* target, SharedLibrary* library);
bool read_pe_library(Bytes file, const Target* target, SharedLibrary* library);
bool read_mach_o_library(Bytes file, const Target* target, SharedLibrary* library);

#endif
