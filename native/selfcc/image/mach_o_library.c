// The exports of a `.dylib`, by its symbol table.

#include "mach_o.h"
#include "shared_library.h"

static uint64_t big_endian_at(Bytes bytes, uint64_t offset) {
    uint64_t number = 0;
    for (uint64_t index = 0; index < 4; index++) {
        number = number << 8 | number_at(bytes, offset + index, 1);
    }
    return number;
}

// A universal file holds one for each processor.
static Bytes part_for(Bytes file, const Target* target) {
    uint64_t count = big_endian_at(file, 0) == FAT_MAGIC ? big_endian_at(file, 4) : 0;
    for (uint64_t entry = 8; count > 0 && entry < file.size; count--, entry += FAT_ARCH_SIZE) {
        if (big_endian_at(file, entry) == mach_o_processor_of(target)) {
            return bytes_at(file, big_endian_at(file, entry + 8), big_endian_at(file, entry + 12));
        }
    }
    return file;
}

static void read_exports(Bytes file, Bytes command, SharedLibrary* library) {
    Bytes symbols =
        bytes_at(file, number_at(command, 8, 4), NLIST_SIZE * number_at(command, 12, 4));
    Bytes strings = bytes_at(file, number_at(command, 16, 4), number_at(command, 20, 4));
    for (uint64_t entry = 0; entry < symbols.size; entry += NLIST_SIZE) {
        const char* name = string_at(strings, number_at(symbols, entry, 4));
        if (number_at(symbols, entry + 4, 1) == (N_SECT | N_EXT) && *name == '_') {
            PUSH(library->exports, (Export){name_of(name + 1)});
        }
    }
}

bool read_mach_o_library(Bytes file, const Target* target, SharedLibrary* library) {
    file = part_for(file, target);
    if (number_at(file, 0, 4) != MH_MAGIC_64 ||
        number_at(file, 4, 4) != mach_o_processor_of(target) ||
        number_at(file, 12, 4) != MH_DYLIB) {
        return false;
    }
    Bytes commands = bytes_at(file, MACH_HEADER_SIZE, number_at(file, 20, 4));
    for (uint64_t start = 0, size; (size = number_at(commands, start + 4, 4)) > 0; start += size) {
        Bytes command = bytes_at(commands, start, size);
        if (number_at(command, 0, 4) == LC_ID_DYLIB) {
            library->name = string_at(command, number_at(command, 8, 4));
        } else if (number_at(command, 0, 4) == LC_SYMTAB) {
            read_exports(file, command, library);
        }
    }
    return true;
}
