#include "symbol.h"

#include "../base/diagnostics.h"
#include "../base/limits.h"

Symbol* new_local_symbol(Name* name) {
    Symbol* symbol = NEW(Symbol);
    symbol->name = name;
    symbol->alignment = 1;
    return symbol;
}

Symbol* global_symbol(Name* name) {
    if (!name->symbol) {
        name->symbol = new_local_symbol(name);
        name->symbol->is_global = true;
    }
    return name->symbol;
}

static bool is_shared_with_program(const Name* name) {
    static const char* const shared[] = {"main",    "environ",       "malloc", "calloc",
                                         "realloc", "aligned_alloc", "free"};
    for (int index = 0; index < COUNT_OF(shared); index++) {
        if (name_is(name, shared[index])) {
            return true;
        }
    }
    return name->text[0] == '_';
}

Symbol* runtime_symbol(Name* name) {
    if (!name->runtime_symbol) {
        name->runtime_symbol =
            is_shared_with_program(name) ? global_symbol(name) : new_local_symbol(name);
        name->runtime_symbol->is_global = true;
    }
    return name->runtime_symbol;
}

Symbol* new_read_only_data(const char* name, const void* bytes, int64_t size, int alignment) {
    Symbol* symbol = new_local_symbol(name_of(name));
    symbol->kind = SYMBOL_DATA;
    symbol->is_read_only = true;
    symbol->size = size;
    symbol->alignment = alignment;
    append_bytes(&symbol->bytes, bytes, (size_t)size);
    return symbol;
}

void note_use(Symbol* symbol, Location location) {
    if (!symbol->location) {
        symbol->location = location;
    }
}

Symbol* behind_aliases(Symbol* symbol) {
    for (int steps = 0; symbol->kind == SYMBOL_ALIAS; steps++) {
        if (steps == MOST_NESTING) {
            error_at(symbol->location, "'%s' is part of a cycle of aliases", symbol->name->text);
        }
        symbol = symbol->alias_of;
    }
    return symbol;
}
