#include "shared_library.h"

#include "../base/diagnostics.h"

#include <string.h>

enum { LARGEST_LIBRARY = 500 << 20 };

bool read_shared_library(const char* path, const Target* target, SharedLibrary* library) {
    Bytes file = {0};
    *library = (SharedLibrary){.name = file_name_in(path)};
    if (!read_file(path, LARGEST_LIBRARY, &file)) {
        return false;
    }
    switch (target->system->kind) {
    case WINDOWS:
        return read_pe_library(file, target, library);
    case MACOS:
        return read_mach_o_library(file, target, library);
    default:
        return read_elf_library(file, target, library);
    }
}

SharedLibrary library_of_list(const char* text) {
    SharedLibrary library = {0};
    for (size_t length; *(text += strspn(text, " \n")); text += length) {
        length = strcspn(text, *text == '#' ? "\n" : " \n");
        if (*text != '#' && library.name) {
            PUSH(library.exports, (Export){intern(text, (int)length)});
        } else if (*text != '#') {
            library.name = intern(text, (int)length)->text;
        }
    }
    return library;
}

bool import_from(const SharedLibrary* library, const char* name, Symbol* symbol) {
    const Name* wanted = name_of(name);
    for (int index = 0; index < library->exports.count; index++) {
        const Export* export = &library->exports.items[index];
        if (export->name != wanted) {
            continue;
        }
        if (export->is_thread_local) {
            refuse(symbol->location, "thread-local variables of shared libraries");
        }
        symbol->kind = SYMBOL_IMPORT;
        symbol->import = (Import){wanted->text, library->name, export->version};
        symbol->size = 8;
        symbol->alignment = 8;
        return true;
    }
    return false;
}
