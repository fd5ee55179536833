// Finds a definition for a name that the user's sources lack.

#ifndef SELFCC_LIBRARIES_H
#define SELFCC_LIBRARIES_H

#include "../image/shared_library.h"
#include "compilation.h"

typedef struct {
    Compilation* compilation;
    LIST(SharedLibrary) shared;
} Libraries;

Libraries open_libraries(Compilation* compilation);

// Compiles the file of the runtime that has it, imports it, or has the target write it. If none
// can, the symbol stays undefined.
void supply_definition(Libraries* libraries, Symbol* symbol);

#endif
