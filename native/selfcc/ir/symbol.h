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
        RELOCATE_ADDRESS,  // 8 bytes: the target's address.
        RELOCATE_CELL,     // 8 bytes: the address of an import's cell, and not of the import.
        RELOCATE_DISTANCE, // 4 bytes of x86 code: from this place to the target.
        RELOCATE_BRANCH,   // An arm64 branch.
        RELOCATE_PAGE      // Two arm64 instructions: `adrp` for its page, and `add` for the rest.
    } kind;

    int64_t offset;
    Symbol* target;
    int64_t addend;
} Relocation;

// The code from `offset` on was made from this place in the source.
typedef struct {
    int offset;
    Location location;
} CodeOrigin;

typedef LIST(CodeOrigin) CodeOrigins;

// What the system has to find for an imported symbol. It puts the address in a cell, and code
// reaches the import through that.
typedef struct {
    const char* name;
    const char* library;
    const char* version; // May be null.
} Import;

struct Symbol {
    Name* name;

    enum { SYMBOL_UNDEFINED, SYMBOL_CODE, SYMBOL_DATA, SYMBOL_ALIAS, SYMBOL_IMPORT } kind;

    Location location; // Of its definition; until then, of its first use.
    int use_count;     // How often the sources name it.
    bool is_global;
    bool is_weak; // Another definition may replace this one, and it may stay undefined.
    bool is_read_only;
    bool is_reached;

    struct Function* function; // Null for code that the target wrote itself, or from an object.
    Symbol* alias_of;
    Import import;

    Bytes bytes; // Data may have fewer than `size`, and the rest is zeros.
    int64_t size;
    int64_t constants_size; // How much at the end of code is tables and numbers.
    int alignment;
    LIST(Relocation) relocations;
    CodeOrigins origins;
    Bytes unwinding;  // On Windows: how to undo the prologue.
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
bool is_shared_with_program(const Name* name);

// Between these two, every global name has a new symbol, and the program's are out of sight.
void start_separate_globals(void);
void end_separate_globals(void);

Symbol* new_local_symbol(Name* name);
Symbol* new_read_only_data(const char* name, const void* bytes, int64_t size, int alignment);
void note_use(Symbol* symbol, Location location);

// Constant data that the compiler makes for the runtime. It starts empty.
Symbol* define_table(const char* name);
void add_address(Symbol* data, int kind, Symbol* target); // At its end, as a relocation.

Symbol* behind_aliases(Symbol* symbol);

#endif
