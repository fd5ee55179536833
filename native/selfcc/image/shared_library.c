#include "shared_library.h"

#include "../base/diagnostics.h"
#include "elf.h"

#include <string.h>

enum { LARGEST_LIBRARY = 500 << 20, ET_DYN = 3, HIDDEN_VERSION = 0x8000, FIRST_NAMED_VERSION = 2 };

// Reading outside the bytes gives 0, so a damaged file only seems to lack things.
static uint64_t number_at(Bytes bytes, uint64_t offset, int width) {
    return offset <= bytes.size && (size_t)width <= bytes.size - offset
               ? read_integer(bytes.data + offset, width)
               : 0;
}

// The whole file is followed by a zero, so every string ends.
static const char* string_at(Bytes strings, uint64_t offset) {
    return offset < strings.size ? strings.data + offset : "";
}

static uint64_t section_header(Bytes file, uint64_t index) {
    return number_at(file, 40, 8) + index * SECTION_HEADER_SIZE;
}

static Bytes section_bytes(Bytes file, uint64_t header) {
    uint64_t offset = number_at(file, header + 24, 8);
    uint64_t size = number_at(file, header + 32, 8);
    return offset <= file.size && size <= file.size - offset ? (Bytes){file.data + offset, size, 0}
                                                             : (Bytes){0};
}

bool read_shared_library(const char* path, const Target* target, SharedLibrary* library) {
    Bytes file = {0};
    if (!read_file(path, LARGEST_LIBRARY, &file) || strncmp(file.data, "\177ELF\2\1", 6) != 0 ||
        number_at(file, 16, 2) != ET_DYN ||
        number_at(file, 18, 2) != (uint64_t)target->elf_machine) {
        return false;
    }
    *library = (SharedLibrary){.soname = strrchr(path, '/') + 1};
    Bytes dynamic = {0};
    for (uint64_t index = 0; index < number_at(file, 60, 2); index++) {
        uint64_t header = section_header(file, index);
        uint64_t type = number_at(file, header + 4, 4);
        if (type == SHT_DYNSYM) {
            library->symbols = section_bytes(file, header);
            library->strings =
                section_bytes(file, section_header(file, number_at(file, header + 40, 4)));
        } else if (type == SHT_GNU_VERSYM) {
            library->symbol_versions = section_bytes(file, header);
        } else if (type == SHT_GNU_VERDEF) {
            library->version_definitions = section_bytes(file, header);
        } else if (type == SHT_DYNAMIC) {
            dynamic = section_bytes(file, header);
        }
    }
    for (uint64_t entry = 0; entry < dynamic.size; entry += DYNAMIC_ENTRY_SIZE) {
        if (number_at(dynamic, entry, 8) == DT_SONAME) {
            library->soname = string_at(library->strings, number_at(dynamic, entry + 8, 8));
        }
    }
    return true;
}

static const char* name_of_version(const SharedLibrary* library, uint64_t version) {
    Bytes definitions = library->version_definitions;
    for (uint64_t entry = 0, step = 1; version >= FIRST_NAMED_VERSION && step != 0; entry += step) {
        if (number_at(definitions, entry + 4, 2) == version) {
            uint64_t first_name = entry + number_at(definitions, entry + 12, 4);
            return string_at(library->strings, number_at(definitions, first_name, 4));
        }
        step = number_at(definitions, entry + 16, 4);
    }
    return NULL;
}

// A library may keep old versions of a name for old programs. Those are hidden.
bool find_export(const SharedLibrary* library, const Symbol* symbol, Import* import) {
    for (uint64_t index = 1; index < library->symbols.size / ELF_SYMBOL_SIZE; index++) {
        uint64_t entry = index * ELF_SYMBOL_SIZE;
        uint64_t version = number_at(library->symbol_versions, 2 * index, 2);
        bool is_defined = number_at(library->symbols, entry + 6, 2) != 0;
        if (is_defined && !(version & HIDDEN_VERSION) &&
            name_is(symbol->name,
                    string_at(library->strings, number_at(library->symbols, entry, 4)))) {
            if ((number_at(library->symbols, entry + 4, 1) & 0xF) == STT_TLS) {
                refuse(symbol->location, "thread-local variables of shared libraries");
            }
            *import = (Import){library->soname, name_of_version(library, version)};
            return true;
        }
    }
    return false;
}
