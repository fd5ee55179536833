#ifndef SELFCC_LINKER_H
#define SELFCC_LINKER_H

#include "../image/elf.h"
#include "compilation.h"

// Starts at the entry point, and optimises and generates only what can be reached from it.
Image link_program(Compilation* compilation);

#endif
