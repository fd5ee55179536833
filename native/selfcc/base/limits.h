// Past any of these, selfcc stops with a message that names the limit. They keep hostile or
// runaway input from overflowing the stack or filling the machine.

#ifndef SELFCC_LIMITS_H
#define SELFCC_LIMITS_H

#include <stddef.h>

enum {
    MOST_SOURCE_BYTES = 64 << 20,
    MOST_INCLUDE_DEPTH = 200,
    MOST_INCLUDES = 100000,       // In one source file and its headers.
    MOST_TOKENS = 8000000,        // Read from files or made by macros, in one source file.
    MOST_NESTING = 1000,          // Of brackets, statements, declarators and macro arguments.
    MOST_EXPRESSION_DEPTH = 5000, // `a + b + c` is 3 deep.
    MOST_INITIALIZERS = 4000000,  // In one object, with ranges counted out.
    MOST_ALIGNMENT = 4096,
    MOST_STORAGE = 1500000000, // Bytes of static data, and of one function's locals.
    MOST_CALL_DEPTH = 1000000, // In the interpreter, as is the next.
    MOST_OBJECTS = 1 << 24
};

// Past these the specialiser warns, and leaves general code.
enum {
    MOST_STATIC_VALUES = 64,       // Of a variable that does not walk through constant data.
    MOST_RESIDUALS = 256,          // Of one function.
    MOST_UNFOLDED_VALUES = 200000, // Instructions looked at for one residual function.
    MOST_RESIDUAL_VALUES = 2000000 // And for all, with the attempts that were thrown away.
};

#define MOST_MEMORY ((size_t)3 << 30)

#endif
