// The exports of an ELF shared library.

#include "elf.h"
#include "shared_library.h"

#include <string.h>

enum { ET_DYN = 3, HIDDEN_VERSION = 0x8000, FIRST_NAMED_VERSION = 2 };

typedef struct {
    Bytes symbols;
    Bytes strings;
    Bytes symbol_versions;
    Bytes version_definitions;
    Bytes dynamic;
} Tables;

static uint64_t section_header(Bytes file, uint64_t index) {
    return number_at(file, 40, 8) + index * SECTION_HEADER_SIZE;
}

static Bytes section_bytes(Bytes file, uint64_t header) {
    return bytes_at(file, number_at(file, header + 24, 8), number_at(file, header + 32, 8));
}

static Tables find_tables(Bytes file) {
    Tables tables = {0};
    for (uint64_t index = 0; index < number_at(file, 60, 2); index++) {
        uint64_t header = section_header(file, index);
        uint64_t type = number_at(file, header + 4, 4);
        if (type == SHT_DYNSYM) {
            tables.symbols = section_bytes(file, header);
            tables.strings =
                section_bytes(file, section_header(file, number_at(file, header + 40, 4)));
        } else if (type == SHT_GNU_VERSYM) {
            tables.symbol_versions = section_bytes(file, header);
        } else if (type == SHT_GNU_VERDEF) {
            tables.version_definitions = section_bytes(file, header);
        } else if (type == SHT_DYNAMIC) {
            tables.dynamic = section_bytes(file, header);
        }
    }
    return tables;
}

static const char* name_of_version(const Tables* tables, uint64_t version) {
    Bytes definitions = tables->version_definitions;
    for (uint64_t entry = 0, step = 1; version >= FIRST_NAMED_VERSION && step != 0; entry += step) {
        if (number_at(definitions, entry + 4, 2) == version) {
            uint64_t first_name = entry + number_at(definitions, entry + 12, 4);
            return string_at(tables->strings, number_at(definitions, first_name, 4));
        }
        step = number_at(definitions, entry + 16, 4);
    }
    return NULL;
}

// A library may keep old versions of a name for old programs. Those are hidden.
static void read_exports(const Tables* tables, SharedLibrary* library) {
    for (uint64_t index = 1; index < tables->symbols.size / ELF_SYMBOL_SIZE; index++) {
        Bytes symbol = bytes_at(tables->symbols, index * ELF_SYMBOL_SIZE, ELF_SYMBOL_SIZE);
        uint64_t version = number_at(tables->symbol_versions, 2 * index, 2);
        bool is_defined = number_at(symbol, 6, 2) != 0;
        if (is_defined && !(version & HIDDEN_VERSION)) {
            Export export = {name_of(string_at(tables->strings, number_at(symbol, 0, 4))),
                             name_of_version(tables, version),
                             (number_at(symbol, 4, 1) & 0xF) == STT_TLS};
            PUSH(library->exports, export);
        }
    }
}

bool read_elf_library(Bytes file, const Target* target, SharedLibrary* library) {
    if (strncmp(file.data, "\177ELF\2\1", 6) != 0 || number_at(file, 16, 2) != ET_DYN ||
        number_at(file, 18, 2) != (uint64_t)elf_machine_of(target)) {
        return false;
    }
    Tables tables = find_tables(file);
    for (uint64_t entry = 0; entry < tables.dynamic.size; entry += DYNAMIC_ENTRY_SIZE) {
        if (number_at(tables.dynamic, entry, 8) == DT_SONAME) {
            library->name = string_at(tables.strings, number_at(tables.dynamic, entry + 8, 8));
        }
    }
    read_exports(&tables, library);
    return true;
}
