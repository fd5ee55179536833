#include "libraries.h"

#include <string.h>

static bool is_in_folder(const RuntimeFile* file, const char* folder) {
    return strncmp(file->path, folder, strlen(folder)) == 0 && strstr(file->path, ".c");
}

static void index_runtime(const Compilation* compilation) {
    for (int index = 0; index < compilation->runtime.count; index++) {
        const RuntimeFile* file = &compilation->runtime.items[index];
        bool is_for_this_kind = is_dynamic(compilation->options)
                                    ? is_in_folder(file, "dynamic/")
                                    : is_in_folder(file, "libc/") || is_in_folder(file, "math/");
        if (!is_for_this_kind && !is_in_folder(file, "support/")) {
            continue;
        }
        for (const char* line = file->text; *line; line = strchr(line, '\n') + 1) {
            Name* name = global_declared_on(line);
            if (name) {
                name->runtime_file = file;
            }
        }
    }
}

// `libz.so` comes with the headers. Without it, or if it is a linker's script, `libz.so.1` will do.
static bool read_from_folder(const char* folder, const char* name, const Target* target,
                             SharedLibrary* library) {
    enum { HIGHEST_VERSION_TRIED = 9 };

    const char* path = format("%s/lib%s.so", folder, name);
    bool is_found = read_shared_library(path, target, library);
    for (int version = HIGHEST_VERSION_TRIED; !is_found && version >= 0; version--) {
        is_found = read_shared_library(format("%s.%d", path, version), target, library);
    }
    return is_found;
}

static SharedLibrary find_library(const Options* options, const char* name) {
    SharedLibrary library;
    for (int index = 0; index < options->library_folders.count; index++) {
        if (read_from_folder(options->library_folders.items[index], name, options->target,
                             &library)) {
            return library;
        }
    }
    for (const char* const* folder = options->target->library_folders; *folder; folder++) {
        if (read_from_folder(*folder, name, options->target, &library)) {
            return library;
        }
    }
    fail("cannot find -l%s: there is no shared library lib%s.so, and selfcc does not support "
         "static ones",
         name, name);
}

Libraries open_libraries(Compilation* compilation) {
    const Options* options = compilation->options;
    Libraries libraries = {.compilation = compilation};
    index_runtime(compilation);
    for (int index = 0; index < options->libraries.count; index++) {
        PUSH(libraries.shared, find_library(options, options->libraries.items[index]));
    }
    if (is_dynamic(options)) {
        PUSH(libraries.shared, find_library(options, "m"));
        PUSH(libraries.shared, find_library(options, "c"));
    }
    return libraries;
}

static bool import_symbol(const Libraries* libraries, Symbol* symbol) {
    for (int index = 0; index < libraries->shared.count; index++) {
        if (find_export(&libraries->shared.items[index], symbol, &symbol->import)) {
            symbol->kind = SYMBOL_IMPORT;
            symbol->size = 8;
            symbol->alignment = 8;
            return true;
        }
    }
    return false;
}

static void hand_on_runtime_pack(const Compilation* compilation, Symbol* symbol) {
    const RuntimeFile* last = &LAST(compilation->runtime);
    symbol->size = last->text + last->size + 2 - selfcc_runtime_pack;
    append_bytes(&symbol->bytes, selfcc_runtime_pack, (size_t)symbol->size);
    symbol->kind = SYMBOL_DATA;
    symbol->is_read_only = true;
}

static void supply_from_runtime(Compilation* compilation, Symbol* symbol) {
    Symbol* own = runtime_symbol(symbol->name);
    if (own->kind == SYMBOL_UNDEFINED) {
        compile_runtime_file(compilation, symbol->name->runtime_file);
    }
    if (own != symbol) {
        symbol->kind = SYMBOL_ALIAS;
        symbol->alias_of = own;
    }
}

void supply_definition(Libraries* libraries, Symbol* symbol) {
    Compilation* compilation = libraries->compilation;
    if (symbol->name->runtime_file) {
        supply_from_runtime(compilation, symbol);
    } else if (name_is(symbol->name, "selfcc_runtime_pack")) {
        hand_on_runtime_pack(compilation, symbol);
    } else if (!import_symbol(libraries, symbol)) {
        compilation->options->target->define_primitive(symbol);
    }
}
