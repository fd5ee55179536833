#ifndef SELFCC_LOADING_H
#define SELFCC_LOADING_H

#include "objects.h"

// Gives each symbol an object, and so its `address`.
void load_symbols(Symbols symbols);

// Copies a list that ends with a null, as `argv` does.
Address load_strings(char** strings);

#endif
