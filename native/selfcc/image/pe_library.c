// The exports of a DLL.

#include "pe.h"
#include "shared_library.h"

#include <string.h>

// From the start of the PE header.
enum { MACHINE = 4, SECTION_COUNT = 6, OPTIONAL_SIZE = 20, OPTIONAL_HEADER = 24, EXPORTS = 136 };

// The rest of the file, from where that address is loaded.
static Bytes loaded_at(Bytes file, uint64_t header, uint64_t address) {
    uint64_t section = header + OPTIONAL_HEADER + number_at(file, header + OPTIONAL_SIZE, 2);
    for (uint64_t left = number_at(file, header + SECTION_COUNT, 2); left > 0; left--) {
        uint64_t distance = address - number_at(file, section + 12, 4);
        uint64_t offset = number_at(file, section + 20, 4) + distance;
        if (distance < number_at(file, section + 16, 4)) {
            return bytes_at(file, offset, file.size - offset);
        }
        section += PE_SECTION_HEADER_SIZE;
    }
    return (Bytes){0};
}

bool read_pe_library(Bytes file, const Target* target, SharedLibrary* library) {
    enum { NAME_COUNT = 24, ADDRESS_OF_NAMES = 32 };

    uint64_t header = number_at(file, OFFSET_OF_PE_OFFSET, 4);
    if (strncmp(file.data, "MZ", 2) != 0 || strcmp(string_at(file, header), "PE") != 0 ||
        number_at(file, header + MACHINE, 2) != (uint64_t)pe_machine_of(target)) {
        return false;
    }
    Bytes directory = loaded_at(file, header, number_at(file, header + EXPORTS, 4));
    Bytes names = bytes_at(loaded_at(file, header, number_at(directory, ADDRESS_OF_NAMES, 4)), 0,
                           4 * number_at(directory, NAME_COUNT, 4));
    for (uint64_t entry = 0; entry < names.size; entry += 4) {
        Bytes name = loaded_at(file, header, number_at(names, entry, 4));
        PUSH(library->exports, (Export){name_of(string_at(name, 0))});
    }
    return true;
}
