// The few routines of the runtime that a target writes itself. They have no labels.

#ifndef SELFCC_PRIMITIVES_H
#define SELFCC_PRIMITIVES_H

#include "abi.h"
#include "encoder.h"

typedef struct {
    const char* name;
    void (*write)(Encoder* encoder, const Abi* abi);
    bool is_for_linux;
} Primitive;

// The list ends with a null name. False if the symbol is not in it.
bool write_primitive(const Primitive* primitives, const Target* target, Symbol* symbol);

// Where all arguments are integers.
int register_of_argument(const Abi* abi, int index);

#endif
