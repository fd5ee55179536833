#include "x86.h"

static const char* const library_folders[] = {"/usr/local/lib",
                                              "/usr/lib/x86_64-linux-gnu",
                                              "/lib/x86_64-linux-gnu",
                                              "/usr/lib64",
                                              "/usr/lib",
                                              NULL};
static const char* const system_header_folders[] = {
    "/usr/local/include", "/usr/include/x86_64-linux-gnu", "/usr/include", NULL};

const Target x86_64_linux = {
    .triple = "x86_64-linux-gnu",
    .predefined_macros = "#define __x86_64__ 1\n"
                         "#define __x86_64 1\n"
                         "#define __amd64__ 1\n"
                         "#define __linux__ 1\n"
                         "#define __linux 1\n"
                         "#define __gnu_linux__ 1\n"
                         "#define __unix__ 1\n"
                         "#define __unix 1\n"
                         "#define __ELF__ 1\n"
                         "#define __LP64__ 1\n"
                         "#define _LP64 1\n",
    .long_size = 8,
    .wchar_size = 4,
    .va_list_size = 24,
    .char_is_signed = true,
    .wchar_is_signed = true,
    .long_double = VALUE_F80,
    .elf_machine = 62,           // EM_X86_64
    .elf_address_relocation = 1, // R_X86_64_64
    .dynamic_loader = "/lib64/ld-linux-x86-64.so.2",
    .library_folders = library_folders,
    .system_header_folders = system_header_folders,
    .generate_code = generate_x86_code,
    .define_primitive = define_x86_primitive,
};
