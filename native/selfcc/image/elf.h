// The ELF format, as far as selfcc writes and reads it. The names are those of its specification.

#ifndef SELFCC_ELF_H
#define SELFCC_ELF_H

#include "image.h"

enum {
    ELF_HEADER_SIZE = 64,
    SEGMENT_HEADER_SIZE = 56,
    SECTION_HEADER_SIZE = 64,
    ELF_SYMBOL_SIZE = 24,
    ELF_RELOCATION_SIZE = 24,
    DYNAMIC_ENTRY_SIZE = 16
};

enum {
    SHT_PROGBITS = 1,
    SHT_SYMTAB,
    SHT_STRTAB,
    SHT_RELA,
    SHT_HASH,
    SHT_DYNAMIC,
    SHT_NOBITS = 8,
    SHT_DYNSYM = 11,
    SHT_GNU_VERDEF = 0x6FFFFFFD,
    SHT_GNU_VERNEED,
    SHT_GNU_VERSYM
};

enum { SHF_WRITE = 1, SHF_ALLOC = 2, SHF_EXECINSTR = 4 };

enum { STB_LOCAL, STB_GLOBAL };

enum { STT_NOTYPE, STT_OBJECT, STT_FUNC, STT_TLS = 6 };

enum {
    DT_NULL,
    DT_NEEDED,
    DT_HASH = 4,
    DT_STRTAB,
    DT_SYMTAB,
    DT_RELA,
    DT_RELASZ,
    DT_RELAENT,
    DT_STRSZ,
    DT_SYMENT,
    DT_SONAME = 14,
    DT_DEBUG = 21,
    DT_VERSYM = 0x6FFFFFF0,
    DT_VERNEED = 0x6FFFFFFE,
    DT_VERNEEDNUM
};

// In the order of the file. A static program has none of the dynamic loader's.
typedef enum {
    NO_SECTION,
    SECTION_INTERP,
    SECTION_HASH,
    SECTION_DYNSYM,
    SECTION_DYNSTR,
    SECTION_VERSYM,
    SECTION_VERNEED,
    SECTION_RELA,
    SECTION_RODATA,
    SECTION_TEXT,
    SECTION_DYNAMIC,
    SECTION_GOT,
    SECTION_DATA,
    SECTION_BSS,
    SECTION_COMMENT,
    SECTION_DEBUG_ABBREV,
    SECTION_DEBUG_INFO,
    SECTION_DEBUG_LINE,
    SECTION_SYMTAB,
    SECTION_STRTAB,
    SECTION_SHSTRTAB,
    SECTION_COUNT
} SectionId;

typedef struct {
    bool is_present;
    const char* label;
    int name; // Where it is in .shstrtab.
    Output contents;
    int64_t size;
    int alignment;
    int info;
    int index; // In the file's table.
    int64_t offset;
    uint64_t address;
} Section;

static inline int elf_machine_of(const Target* target) {
    return target->processor->kind == ARM64 ? 183 : 62;
}

// elf_writer.c
int add_elf_string(Section* strings, const char* text);
void add_elf_symbol(Section* table, int name, int binding, int type, int section_index,
                    uint64_t address, int64_t size);

// elf_dynamic.c: its sections' sizes do not depend on addresses, so it runs before and after
// layout.
void write_dynamic_sections(const Image* image, Section* sections);

#endif
