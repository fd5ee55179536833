// The IR's text form.

#ifndef SELFCC_PRINT_H
#define SELFCC_PRINT_H

#include "ir.h"

const char* name_of_type(ValueType type);
const char* name_of_opcode(Opcode op);

void print_value(Bytes* text, const Value* value);
void print_function(Bytes* text, const Function* function);
void print_data(Bytes* text, const Symbol* symbol);

#endif
