// An object is one file of the runtime as machine code and data, whose addresses are still open.

#ifndef SELFCC_OBJECT_FORMAT_H
#define SELFCC_OBJECT_FORMAT_H

#include "../ir/symbol.h"

// The symbols must include all that their relocations name. Other objects see the global ones.
Bytes write_object(Symbols symbols);

// Defines its globals, but for those that the program has defined already.
void load_object(const char* object);

#endif
