// The IR's text form.

#pragma once

#include "ir.h"

void print_value(Bytes* text, const Value* value);
void print_function(Bytes* text, const Function* function);
void print_data(Bytes* text, const Symbol* symbol);
