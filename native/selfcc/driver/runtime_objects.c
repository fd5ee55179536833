#include "runtime_objects.h"

#include "linker.h"
#include "object_format.h"

#include <string.h>

bool is_for_inlining(const RuntimeFile* file) {
    return strstr(file->path, "/inline_") != NULL;
}

// Two underscores start the runtime's own names.
static bool may_be_replaced(const Name* name) {
    return is_shared_with_program(name) && strncmp(name->text, "__", 2) != 0;
}

static Symbols find_exports(const Program* program, const RuntimeFile* file) {
    Symbols exports = {0};
    for (int index = 0; index < program->defined.count; index++) {
        Symbol* symbol = program->defined.items[index];
        if (!symbol->is_global || symbol->name->runtime_file != file) {
            continue;
        }
        PUSH(exports, symbol);
        symbol->use_count++; // By others, so inlining it will not make it go away.
        if (symbol->function && may_be_replaced(symbol->name)) {
            symbol->function->must_not_be_inlined = true;
        }
    }
    return exports;
}

// Such as its copy of a function for inlining that was not inlined after all.
static void hide_other_definitions(Symbols symbols, const RuntimeFile* file) {
    for (int index = 0; index < symbols.count; index++) {
        Symbol* symbol = symbols.items[index];
        if (symbol->kind == SYMBOL_CODE || symbol->kind == SYMBOL_DATA) {
            symbol->is_global &= symbol->name->runtime_file == file;
        }
    }
}

Bytes compile_object(const Libraries* libraries, const RuntimeFile* file) {
    start_separate_globals();
    Compilation* compilation = start_object_compilation(libraries->compilation);
    compile_runtime_file(compilation, file);
    Linker linker = {compilation, *libraries, {.target = compilation->options->target}};
    linker.libraries.compilation = compilation;
    link_object(&linker, find_exports(&compilation->program, file));
    end_separate_globals();
    hide_other_definitions(linker.image.symbols, file);
    return write_object(linker.image.symbols);
}

const char* object_of(const Libraries* libraries, const RuntimeFile* file) {
    const char* triple = libraries->compilation->options->target->triple;
    for (const CarriedObject* carried = carried_objects; carried->triple; carried++) {
        if (strcmp(carried->triple, triple) == 0 && strcmp(carried->path, file->path) == 0) {
            return carried->object;
        }
    }
    return compile_object(libraries, file).data;
}
