#ifndef SELFCC_LINKER_H
#define SELFCC_LINKER_H

#include "../image/image.h"
#include "libraries.h"

typedef struct {
    Compilation* compilation;
    Libraries libraries;
    Image image;
} Linker;

Linker start_linking(Compilation* compilation);

// Starts at the entry point, and optimises and generates only what can be reached from it. For the
// interpreter it generates nothing.
void link_program(Linker* linker);

// The same for one file of the runtime, from its globals. What it lacks stays undefined.
void link_object(Linker* linker, Symbols exports);

// For a function that is to be shown, even if the image lacks it or cannot be linked.
void compile_apart(Linker* linker, Symbol* function);

#endif
