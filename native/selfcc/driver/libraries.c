#include "libraries.h"

#include "../interpreter/interpreter.h"
#include "library_search.h"
#include "object_format.h"
#include "runtime_objects.h"

#include <string.h>

// The runtime asks for the system's own `write` as `__imported_write`.
static const char IMPORT_PREFIX[] = "__imported_";

static void index_folder(Libraries* libraries, const char* name) {
    const Compilation* compilation = libraries->compilation;
    const char* folder = format("%s/", name);
    for (int index = 0; index < compilation->runtime.count; index++) {
        const RuntimeFile* file = &compilation->runtime.items[index];
        if (strncmp(file->path, folder, strlen(folder)) != 0 || !strstr(file->path, ".c")) {
            continue;
        }
        PUSH(libraries->sources, file);
        for (const char* line = file->text; *line; line = strchr(line, '\n') + 1) {
            Name* global = global_declared_on(line);
            if (global) {
                global->runtime_file = file;
            }
        }
    }
}

// Of two folders that define a name, the later counts.
static void index_runtime(Libraries* libraries) {
    const Options* options = libraries->compilation->options;
    index_folder(libraries, "support");
    if (uses_system_libc(options)) {
        index_folder(libraries, "dynamic");
        return;
    }
    index_folder(libraries, "libc");
    index_folder(libraries, "math");
    index_folder(libraries, system_folder(options));
}

static void add_library(Libraries* libraries, const char* name) {
    const Compilation* compilation = libraries->compilation;
    SharedLibrary library = find_library(compilation->options, &compilation->runtime, name);
    for (int index = 0; index < libraries->shared.count; index++) {
        if (strcmp(libraries->shared.items[index].name, library.name) == 0) {
            return;
        }
    }
    PUSH(libraries->shared, library);
}

Libraries open_libraries(Compilation* compilation) {
    const Options* options = compilation->options;
    Libraries libraries = {.compilation = compilation};
    index_runtime(&libraries);
    for (int index = 0; index < options->libraries.count; index++) {
        add_library(&libraries, options->libraries.items[index]);
    }
    if (uses_system_libc(options)) {
        add_library(&libraries, "m");
        add_library(&libraries, "c");
    } else if (options->target->system->kind != LINUX && options->goal != INTERPRET) {
        add_library(&libraries, options->target->system->kind == WINDOWS ? "kernel32" : "System");
    }
    return libraries;
}

static bool import_symbol(const Libraries* libraries, Symbol* symbol) {
    if (links_objects(libraries->compilation->options) && name_is(symbol->name, "main")) {
        return false; // The runtime's object calls it directly.
    }
    const char* name = symbol->name->text;
    name += strncmp(name, IMPORT_PREFIX, strlen(IMPORT_PREFIX)) == 0 ? strlen(IMPORT_PREFIX) : 0;
    for (int index = 0; index < libraries->shared.count; index++) {
        if (import_from(&libraries->shared.items[index], name, symbol)) {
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

// Inside the runtime `long double` is always the wide float, for the sake of its maths. So where a
// program's is only a `double`, its `sinl` must be the runtime's `sin`.
static Name* narrowed(Name* name) {
    static const char* const irregular[][2] = {{"strtold", "strtod"},
                                               {"nexttoward", "nextafter"},
                                               {"nexttowardl", "nextafter"},
                                               {"nexttowardf", "__next_float_toward_double"}};
    for (int index = 0; index < COUNT_OF(irregular); index++) {
        if (name_is(name, irregular[index][0])) {
            return name_of(irregular[index][1]);
        }
    }
    Name* shorter = intern(name->text, name->length - 1);
    bool is_long_form = name->text[name->length - 1] == 'l' && shorter->runtime_file &&
                        strncmp(shorter->runtime_file->path, "math/", strlen("math/")) == 0;
    return is_long_form ? shorter : name;
}

static void add_runtime_file(const Libraries* libraries, const RuntimeFile* file) {
    const Options* options = libraries->compilation->options;
    bool needs_ir = is_for_inlining(file) && is_enabled(&options->pipeline, "inline");
    if (links_objects(options) && !needs_ir) {
        load_object(object_of(libraries, file));
    } else {
        compile_runtime_file(libraries->compilation, file);
    }
}

static void supply_from_runtime(const Libraries* libraries, Symbol* symbol) {
    const Target* target = libraries->compilation->options->target;
    bool is_programs = symbol != symbol->name->runtime_symbol;
    bool narrows = is_programs && !is_wide_float(target->long_double);
    Symbol* own = runtime_symbol(narrows ? narrowed(symbol->name) : symbol->name);
    if (own->kind == SYMBOL_UNDEFINED) {
        add_runtime_file(libraries, own->name->runtime_file);
    }
    if (own != symbol) {
        symbol->kind = SYMBOL_ALIAS;
        symbol->alias_of = own;
    }
}

// Code reaches an import in another way than all else, so that much must be known now.
static void supply_to_object(const Libraries* libraries, Symbol* symbol) {
    const RuntimeFile* file = symbol->name->runtime_file;
    if (!file) {
        import_symbol(libraries, symbol);
    } else if (is_for_inlining(file)) {
        compile_runtime_file(libraries->compilation, file);
    }
}

void supply_definition(Libraries* libraries, Symbol* symbol) {
    Compilation* compilation = libraries->compilation;
    const Target* target = compilation->options->target;
    if (compilation->is_of_object) {
        supply_to_object(libraries, symbol);
    } else if (symbol->name->runtime_file) {
        supply_from_runtime(libraries, symbol);
    } else if (name_is(symbol->name, "selfcc_runtime_pack")) {
        hand_on_runtime_pack(compilation, symbol);
    } else if (compilation->options->goal == INTERPRET) {
        define_interpreter_routine(symbol);
    } else if (!import_symbol(libraries, symbol)) {
        target->define_primitive(target, symbol);
    }
}
