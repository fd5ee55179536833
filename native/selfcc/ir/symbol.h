// The things that have an address in the finished program.

#ifndef SELFCC_SYMBOL_H
#define SELFCC_SYMBOL_H

#include "../base/bytes.h"
#include "../base/sorting.h"
#include "../base/sources.h"

typedef struct Symbol Symbol;

// A place in a symbol's bytes that is filled in once addresses are known.
typedef struct {
    enum {
        RELOCATE_ADDRESS,     // 8 bytes: the target's address.
        RELOCATE_DISTANCE,    // 4 bytes: from this place to the target.
        RELOCATE_IMPORT_CELL, // 4 bytes: from this place to where the system puts the target's
                              // address.
    } kind;

    int64_t offset;
    Symbol* target;
    int64_t addend;
} Relocation;

// What the system has to find for an imported symbol.
typedef struct {
    const char* library;
    const char* version; // May be null.
} Import;

struct Symbol {
    Name* name;

    enum { SYMBOL_UNDEFINED, SYMBOL_CODE, SYMBOL_DATA, SYMBOL_ALIAS, SYMBOL_IMPORT } kind;

    Location location; // Of its definition; until then, of its first use.
    bool is_global;
    bool is_weak; // Another definition may replace this one, and it may stay undefined.
    bool is_read_only;
    bool is_reached;

    struct Function* function; // Null for code that the target wrote itself.
    Symbol* alias_of;
    Import import;

    Bytes bytes; // Data may have fewer than `size`, and the rest is zeros.
    int64_t size;
    int64_t
        constants_size; // How much at the end of code is tables and numbers, and not instructions.
    int alignment;
    LIST(Relocation) relocations;
    uint64_t address; // For an import, that of its cell.
};

typedef LIST(Symbol*) Symbols;
typedef LIST(Keyed) StartupFunctions; // Symbols, with their priorities as keys.

// What the source files add up to, apart from the globals, which hang on their names.
typedef struct {
    Symbols defined; // In the order of the sources.
    StartupFunctions constructors;
    StartupFunctions destructors;
} Program;

Symbol* global_symbol(Name* name);

// What the name means inside the runtime. A program may define its own `strchr`, and `printf` must
// not notice; but its own `malloc` serves the runtime too.
Symbol* runtime_symbol(Name* name);

Symbol* new_local_symbol(Name* name);
Symbol* new_read_only_data(const char* name, const void* bytes, int64_t size, int alignment);
void note_use(Symbol* symbol, Location location);
Symbol* behind_aliases(Symbol* symbol);

#endif
