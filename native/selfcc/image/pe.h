// The PE32+ format of Windows. An address in its tables counts from where the image is loaded.

#ifndef SELFCC_PE_H
#define SELFCC_PE_H

#include "image.h"

#define PE_BASE_ADDRESS 0x140000000U

enum { OFFSET_OF_PE_OFFSET = 0x3C, PE_SECTION_HEADER_SIZE = 40, IMPORT_DESCRIPTOR_SIZE = 20 };

static inline int pe_machine_of(const Target* target) {
    return target->processor->kind == ARM64 ? 0xAA64 : 0x8664;
}

static inline uint64_t relative_address(uint64_t address) {
    return address - PE_BASE_ADDRESS;
}

// pe_tables.c. The imports start with the cells, and the libraries' descriptors follow.
Output write_pe_imports(const Image* image, uint64_t address);
int64_t size_of_pe_cells(const Image* image);
Output write_unwind_codes(const Image* image);
Output write_function_table(const Image* image, uint64_t address_of_codes);
Output write_base_relocations(const Image* image);

#endif
