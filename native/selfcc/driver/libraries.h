// Finds a definition for a name that the user's sources lack.

#ifndef SELFCC_LIBRARIES_H
#define SELFCC_LIBRARIES_H

#include "../image/shared_library.h"
#include "compilation.h"

typedef struct {
    Compilation* compilation;
    LIST(const RuntimeFile*) sources; // The runtime's C files for this kind of program.
    LIST(SharedLibrary) shared;
} Libraries;

Libraries open_libraries(Compilation* compilation);

// Loads or compiles the file of the runtime that has it, imports it, or has the target write it. If
// none can, the symbol stays undefined. An object gets only imports and what is for inlining.
void supply_definition(Libraries* libraries, Symbol* symbol);

#endif
