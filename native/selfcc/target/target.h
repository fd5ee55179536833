// All that the rest of selfcc knows of a processor and its system.

#ifndef SELFCC_TARGET_H
#define SELFCC_TARGET_H

#include "../ir/ir.h"

typedef uint64_t RegisterSet; // Bit n is register n, as the target numbers them.

typedef struct {
    const char* triple;
    const char* predefined_macros; // As directives.

    int long_size;
    int wchar_size;
    int va_list_size;
    bool char_is_signed;
    bool wchar_is_signed;
    ValueType long_double;

    int elf_machine;
    int elf_address_relocation;
    const char* dynamic_loader;
    const char* const*
        library_folders; // These two end with a null. Only dynamic programs use them.
    const char* const* system_header_folders;

    // Fills in the bytes and relocations of the function's symbol. The IR is not valid afterwards.
    void (*generate_code)(Function* function);

    // For the few routines that C cannot express, such as `setjmp`. False if it is none of them.
    bool (*define_primitive)(Symbol* symbol);
} Target;

extern const Target x86_64_linux;

// Fails with a list of the known ones.
const Target* find_target(const char* triple);

#endif
