// Runs a program's IR, and so defines what the IR means. No host's floats or pointers show through:
// it computes as folding does, and checks every access against the object that it is in.

#ifndef SELFCC_INTERPRETER_H
#define SELFCC_INTERPRETER_H

#include "../ir/ir.h"

enum { STATUS_AFTER_FAULT = 70 };

// For what the runtime asks of the interpreter, such as `setjmp`. Any other stays undefined.
void define_interpreter_routine(Symbol* symbol);

// `symbols` are all that `entry` reaches. It ends this process, with the program's status.
_Noreturn void interpret(Symbols symbols, const Symbol* entry, char** arguments);

#endif
