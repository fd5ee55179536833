#include "loading.h"

#include "accesses.h"

#include <string.h>

static void make_object_for(Symbol* symbol) {
    if (symbol->kind == SYMBOL_CODE) {
        symbol->address = new_object(OBJECT_FUNCTION, 0);
    } else {
        symbol->address = new_object(symbol->is_read_only ? OBJECT_CONSTANT : OBJECT_STATIC,
                                     (uint64_t)larger(symbol->size, (int64_t)symbol->bytes.size));
    }
    object_starting_at(symbol->address)->symbol = symbol;
}

static void fill_in(const Symbol* data) {
    char* bytes = object_starting_at(data->address)->bytes;
    if (data->bytes.size > 0) {
        memcpy(bytes, data->bytes.data, data->bytes.size);
    }
    for (int index = 0; index < data->relocations.count; index++) {
        Relocation relocation = data->relocations.items[index];
        write_integer(bytes + relocation.offset,
                      relocation.target->address + (uint64_t)relocation.addend, 8);
    }
}

void load_symbols(Symbols symbols) {
    for (int index = 0; index < symbols.count; index++) {
        // A weak symbol that nothing defines stays at 0.
        if (symbols.items[index]->kind != SYMBOL_UNDEFINED) {
            make_object_for(symbols.items[index]);
        }
    }
    for (int index = 0; index < symbols.count; index++) {
        if (symbols.items[index]->kind == SYMBOL_DATA) {
            fill_in(symbols.items[index]);
        }
    }
}

Address load_strings(char** strings) {
    uint64_t count = 0;
    while (strings[count]) {
        count++;
    }
    Address list = new_object(OBJECT_LOCAL, 8 * (count + 1));
    for (uint64_t index = 0; index < count; index++) {
        uint64_t size = strlen(strings[index]) + 1;
        Address text = new_object(OBJECT_LOCAL, size);
        memcpy(bytes_to(WRITING, text, size), strings[index], size);
        store_number(list + 8 * index, text);
    }
    return list;
}
