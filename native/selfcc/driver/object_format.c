// First come all the symbols' names, and then the contents of those that it defines. A relocation
// names its target by its number in the first list. Only this file reads what it writes.

#include "object_format.h"

enum { NUMBER_SIZE = 4, ADDEND_SIZE = 8 };

static bool has_contents(int kind) {
    return kind == SYMBOL_CODE || kind == SYMBOL_DATA;
}

static void put_number(Bytes* object, int64_t number) {
    append_integer(object, (uint64_t)number, NUMBER_SIZE);
}

static void put_run(Bytes* object, const char* bytes, size_t size) {
    put_number(object, (int64_t)size);
    append_bytes(object, bytes, size);
}

static void put_contents(Bytes* object, const Symbol* symbol) {
    append_byte(object, symbol->is_read_only);
    put_number(object, symbol->size);
    put_number(object, symbol->constants_size);
    put_number(object, symbol->alignment);
    put_run(object, symbol->bytes.data, symbol->bytes.size);
    put_run(object, symbol->unwinding.data, symbol->unwinding.size);
    put_number(object, symbol->relocations.count);
    for (int index = 0; index < symbol->relocations.count; index++) {
        const Relocation* relocation = &symbol->relocations.items[index];
        append_byte(object, relocation->kind);
        put_number(object, relocation->offset);
        put_number(object, (int64_t)relocation->target->address);
        append_integer(object, (uint64_t)relocation->addend, ADDEND_SIZE);
    }
}

Bytes write_object(Symbols symbols) {
    Bytes object = {0};
    put_number(&object, symbols.count);
    for (int index = 0; index < symbols.count; index++) {
        Symbol* symbol = symbols.items[index];
        symbol->address = (uint64_t)index; // Its number: nothing in an object has an address.
        put_run(&object, symbol->name->text, (size_t)symbol->name->length);
        append_byte(&object, symbol->kind);
        append_byte(&object, symbol->is_global);
    }
    for (int index = 0; index < symbols.count; index++) {
        if (has_contents(symbols.items[index]->kind)) {
            put_contents(&object, symbols.items[index]);
        }
    }
    return object;
}

typedef struct {
    int kind;
    Symbol* symbol;
} Entry;

static int64_t take_number(const char** next, int size) {
    *next += size;
    return (int64_t)read_integer(*next - size, size);
}

// A copy, since relocating writes into it.
static Bytes take_run(const char** next) {
    size_t size = (size_t)take_number(next, NUMBER_SIZE);
    Bytes bytes = {0};
    append_bytes(&bytes, *next, size);
    *next += size;
    return bytes;
}

static Entry take_entry(const char** next) {
    int length = (int)take_number(next, NUMBER_SIZE);
    Name* name = intern(*next, length);
    *next += length;
    int kind = (int)take_number(next, 1);
    bool is_global = take_number(next, 1);
    return (Entry){kind, is_global ? runtime_symbol(name) : new_local_symbol(name)};
}

static void take_contents(const char** next, const Entry* entries, Symbol* symbol) {
    symbol->is_read_only = take_number(next, 1);
    symbol->size = take_number(next, NUMBER_SIZE);
    symbol->constants_size = take_number(next, NUMBER_SIZE);
    symbol->alignment = (int)take_number(next, NUMBER_SIZE);
    symbol->bytes = take_run(next);
    symbol->unwinding = take_run(next);
    for (int64_t left = take_number(next, NUMBER_SIZE); left > 0; left--) {
        Relocation relocation = {take_number(next, 1)};
        relocation.offset = take_number(next, NUMBER_SIZE);
        relocation.target = entries[take_number(next, NUMBER_SIZE)].symbol;
        relocation.addend = take_number(next, ADDEND_SIZE);
        PUSH(symbol->relocations, relocation);
    }
}

void load_object(const char* object) {
    const char* next = object;
    int count = (int)take_number(&next, NUMBER_SIZE);
    Entry* entries = NEW_ARRAY(Entry, count);
    for (int index = 0; index < count; index++) {
        entries[index] = take_entry(&next);
    }
    for (int index = 0; index < count; index++) {
        if (!has_contents(entries[index].kind)) {
            continue;
        }
        Symbol* symbol = entries[index].symbol;
        if (symbol->kind != SYMBOL_UNDEFINED) {
            symbol = new_local_symbol(symbol->name); // It gives way, and nobody uses it.
        }
        symbol->kind = entries[index].kind;
        take_contents(&next, entries, symbol);
    }
}
