// DWARF 4, as much as a debugger needs to know functions and source lines. It is of the user's code
// alone, so a debugger steps over the runtime.

#ifndef SELFCC_DWARF_H
#define SELFCC_DWARF_H

#include "image.h"

typedef struct {
    Bytes abbreviations;
    Bytes information;
    Bytes lines;
} Dwarf;

Dwarf write_dwarf(const Image* image);

#endif
