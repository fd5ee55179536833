#pragma once

// What the generated code tells the runtime about the program, and how that starts.

#include "frames.h"

typedef enum {
    NAME_CONSTANT, // A string to intern.
    TEXT_CONSTANT,
    BYTES_CONSTANT,
    INT_CONSTANT,
    FLOAT_CONSTANT,
    IMAGINARY_CONSTANT,
    TUPLE_CONSTANT,
    FROZEN_SET_CONSTANT
} ConstantKind;

// It is made once, and lent from then on. The items of one come before it.
typedef struct {
    Value* place;
    ConstantKind kind;
    Size size;
    const char* text; // In UTF-8, or an int's digits.
    Value* const* items;
    double number;
} Constant;

typedef struct {
    const char* name;
    const char* file; // From the executable's folder; a package without code has its folder here.
    bool is_package;
    Code* code; // Null for such a package.
} CompiledModule;

typedef struct {
    int minor_version; // Of Python 3.
    const char* executable;
    const char* library;
    const Constant* constants;     // Up to one without a place.
    const CompiledModule* modules; // `__main__` first, and up to one without a name.
} CompiledProgram;

extern const CompiledProgram* program;

// Names that are looked up often.
extern struct KnownNames {
    Object annotations, enter, exit, async_enter, async_exit, import;
} known;

// The constants that are no objects of the program's own, for tuples to point to.
extern Value none_constant, true_constant, false_constant, ellipsis_constant;

int py_main(const CompiledProgram* compiled, int argument_count, char** arguments);

// Loads the library, and gives the interpreter that it belongs to. Null if there is none.
const char* load_cpython(void);

bool make_constants(void);

// Lent.
Object file_of_module(int module);

// Lets `import` find the compiled modules, and then runs the first.
bool run_main_module(const char* folder);

// `names` is a tuple, or None for a plain `import`.
Value py_import(Frame* frame, Value module, Value names);
Value py_import_from(Value module, Value name);
bool py_import_all(Frame* frame, Value module);
