#include "symbol.h"

#include "../base/diagnostics.h"
#include "../base/limits.h"

static struct {
    bool is_in_use;
    Symbols globals;
} separate;

Symbol* new_local_symbol(Name* name) {
    Symbol* symbol = NEW(Symbol);
    symbol->name = name;
    symbol->alignment = 1;
    return symbol;
}

Symbol* global_symbol(Name* name) {
    Symbol** symbol = separate.is_in_use ? &name->separate_symbol : &name->symbol;
    if (!*symbol) {
        *symbol = new_local_symbol(name);
        (*symbol)->is_global = true;
        if (separate.is_in_use) {
            PUSH(separate.globals, *symbol);
        }
    }
    return *symbol;
}

void start_separate_globals(void) {
    separate.is_in_use = true;
    separate.globals = (Symbols){0};
}

void end_separate_globals(void) {
    separate.is_in_use = false;
    for (int index = 0; index < separate.globals.count; index++) {
        separate.globals.items[index]->name->separate_symbol = NULL;
    }
}

bool is_shared_with_program(const Name* name) {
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
    if (separate.is_in_use) {
        return global_symbol(name);
    }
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
    symbol->use_count++;
    if (!symbol->location) {
        symbol->location = location;
    }
}

Symbol* define_table(const char* name) {
    Symbol* table = global_symbol(name_of(name));
    *table =
        (Symbol){.name = table->name, .kind = SYMBOL_DATA, .is_read_only = true, .alignment = 8};
    return table;
}

void add_address(Symbol* data, int kind, Symbol* target) {
    PUSH(data->relocations, ((Relocation){kind, data->size, target, 0}));
    data->size += 8;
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
