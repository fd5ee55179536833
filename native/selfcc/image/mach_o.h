// The Mach-O format of macOS. The names are those of Apple's headers.

#ifndef SELFCC_MACH_O_H
#define SELFCC_MACH_O_H

#include "image.h"

#define MH_MAGIC_64 0xFEEDFACFU
#define FAT_MAGIC 0xCAFEBABEU

enum { MACH_HEADER_SIZE = 32, NLIST_SIZE = 16, FAT_ARCH_SIZE = 20, MH_EXECUTE = 2, MH_DYLIB = 6 };

enum { LC_SYMTAB = 2, LC_SEGMENT_64 = 0x19, LC_LOAD_DYLIB = 0xC, LC_ID_DYLIB };

enum { N_EXT = 1, N_SECT = 0xE };

// The segments, in order.
enum { SEGMENT_PAGEZERO, SEGMENT_TEXT, SEGMENT_DATA, SEGMENT_LINKEDIT, SEGMENT_COUNT };

static inline uint32_t mach_o_processor_of(const Target* target) {
    return target->processor->kind == ARM64 ? 0x0100000C : 0x01000007;
}

// What __LINKEDIT holds, in this order, before the signature.
typedef enum {
    TABLE_REBASES,
    TABLE_BINDINGS,
    TABLE_SYMBOLS,
    TABLE_CELLS,
    TABLE_STRINGS,
    TABLE_COUNT
} TableId;

typedef struct {
    Output tables[TABLE_COUNT];
    int local_count;
    int global_count;
} LinkEdit;

// mach_o_tables.c. Sections are numbered from 1, and given by area.
LinkEdit write_link_edit(const Image* image, uint64_t data_address, const int* section_numbers);

// mach_o_signature.c. It covers all that `file` holds so far.
int64_t size_of_signature(int64_t signed_size);
void put_signature(Output* file, int64_t text_size);

#endif
